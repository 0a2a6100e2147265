import type { Route } from '../server/route.js'
import { checkoutAt } from '../wallet/checkouts.js'
import { settleDeposit } from '../wallet/deposits.js'
import { depositSummary } from './deposit-summary.js'
import { html } from './html.js'
import { expiredPage, page, seeOther } from './layout.js'
import { WORDS } from './words.js'

const path = '/__sandbox/cashier/{ticket}'

/** The page behind `pay_url`, where the player approves or refuses their own deposit. */
export const cashierRoutes: Route[] = [
  {
    method: 'get',
    path,
    answer({ world, fields, language }) {
      const checkout = checkoutAt(world, fields.text('ticket'))
      if (!checkout) return expiredPage(language)
      const { deposit, returnUrl } = checkout
      const words = WORDS[language]
      const choice = html`<p>${words.cashierHint}</p>
<form method="post">
  <button name="decision" value="approve">${words.approve}</button>
  <button name="decision" value="refuse" class="quiet">${words.refuse}</button>
</form>`
      const content = html`<div class="panel">
<h1>${words.cashier}</h1>
${depositSummary(language, checkout)}
${deposit.status === 'pending' && choice}
<a href="${returnUrl}">${words.back}</a>
</div>`
      return page(language, words.cashier, content)
    },
  },
  {
    method: 'post',
    path,
    answer({ world, fields, language }) {
      const checkout = checkoutAt(world, fields.text('ticket'))
      if (!checkout) return expiredPage(language)
      const { member, deposit, returnUrl } = checkout
      const decision = fields.oneOf('decision', ['approve', 'refuse'])
      if (deposit.status === 'pending') settleDeposit(world, member, deposit, decision)
      return seeOther(returnUrl)
    },
  },
]
