import { formatMoney, type Language } from '../server/language.js'
import type { Checkout } from '../state/checkout.js'
import { STATUSES } from '../wallet/transfers.js'
import { type Html, html } from './html.js'
import { WORDS } from './words.js'

/** A deposit's amount, order number, account and status. */
export function depositSummary(language: Language, { member, deposit }: Checkout): Html {
  const words = WORDS[language]
  return html`<p class="amount">${formatMoney(language, deposit.amount)}</p>
<dl>
  <div><dt>${words.order}</dt><dd>${deposit.orderNumber}</dd></div>
  <div><dt>${words.account}</dt><dd>${member.account}</dd></div>
  <div><dt>${words.status}</dt><dd>${STATUSES[deposit.status][language]}</dd></div>
</dl>`
}
