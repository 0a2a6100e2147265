import type { Language } from '../server/language.js'
import type { Route } from '../server/route.js'
import type { Checkout } from '../state/checkout.js'
import { checkoutPaidBy } from '../wallet/checkouts.js'
import { settleDeposit } from '../wallet/deposits.js'
import { BANK_WORDS } from './bank-words.js'
import { depositSummary } from './deposit-summary.js'
import { type Html, html } from './html.js'
import { page, seeOther } from './layout.js'
import { WORDS } from './words.js'

const path = '/__sandbox/bank'

function pasteForm(language: Language, code: string): Html {
  const words = BANK_WORDS[language]
  return html`<p>${words.hint}</p>
<form action="${path}">
  <input type="hidden" name="lang" value="${language}">
  <label class="caption" for="code">${words.code}</label>
  <textarea id="code" name="code" rows="7" required spellcheck="false" autocapitalize="off">${code}</textarea>
  ${code !== '' && html`<p class="refused" role="alert">${words.unknown}</p>`}
  <button>${words.next}</button>
</form>`
}

function charge(language: Language, checkout: Checkout, hasJustPaid: boolean): Html {
  const words = BANK_WORDS[language]
  const { status } = checkout.deposit
  const pay = html`<form method="post" action="${path}?lang=${language}">
  <input type="hidden" name="code" value="${checkout.pixCode}">
  <button>${words.pay}</button>
</form>`
  const ending =
    status === 'completed' && hasJustPaid
      ? html`<p class="result won" role="status">${words.paid}</p>`
      : status !== 'pending' && html`<p class="refused" role="alert">${words[status]}</p>`
  return html`${depositSummary(language, checkout)}
${ending || pay}
<nav>
  <a href="${checkout.returnUrl}">${WORDS[language].back}</a>
  <a href="${path}?lang=${language}">${words.another}</a>
</nav>`
}

/** Stands in for a bank's app: paste a Pix code, see its amount, and pay. */
export const bankRoutes: Route[] = [
  {
    method: 'get',
    path,
    answer({ world, fields, language }) {
      const code = fields.optional('code') ?? ''
      const checkout = checkoutPaidBy(world, code)
      const { title } = BANK_WORDS[language]
      const step = checkout
        ? charge(language, checkout, fields.has('paid'))
        : pasteForm(language, code)
      return page(language, title, html`<div class="panel"><h1>${title}</h1>${step}</div>`)
    },
  },
  {
    method: 'post',
    path,
    answer({ world, fields, language }) {
      const code = fields.optional('code') ?? ''
      const checkout = checkoutPaidBy(world, code)
      const query = new URLSearchParams({ lang: language, code })
      if (checkout?.deposit.status === 'pending') {
        settleDeposit(world, checkout.member, checkout.deposit, 'approve')
        query.set('paid', '1')
      }
      return seeOther(`${path}?${query}`)
    },
  },
]
