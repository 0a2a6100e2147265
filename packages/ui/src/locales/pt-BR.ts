import { activitiesLabels } from '../activities/messages.js'
import { agencyLabels } from '../agency/messages.js'
import { authFormLabels } from '../auth/form-messages.js'
import { controlLabels } from '../controls/messages.js'
import { copyLabels } from '../display/copy-messages.js'
import { betLabels, lobbyLabels, playLabels } from '../games/messages.js'
import { rebateBalanceLabels } from '../games/rebate-messages.js'
import { gamesLabels } from '../games/shelf-messages.js'
import { informationLabels } from '../information/messages.js'
import { ordersLabels } from '../orders/messages.js'
import { profileLabels } from '../profile/messages.js'
import { clockLabels } from '../protection/clock-messages.js'
import { protectionLabels } from '../protection/messages.js'
import { riskLabels } from '../protection/risk-messages.js'
import { recordLabels } from '../records/messages.js'
import { securityLabels } from '../security/messages.js'
import { siteLabels } from '../site/messages.js'
import { vipLabels } from '../vip/messages.js'
import { balanceLabels } from '../wallet/balance-messages.js'
import { walletLabels } from '../wallet/messages.js'
import { paymentLabels } from '../wallet/payment-messages.js'
import { unsettledLabels } from '../wallet/unsettled-messages.js'

/** Every label of the components in Brazilian Portuguese. They are also the built-in defaults. */
export const messages = {
  ...controlLabels,
  ...activitiesLabels,
  ...agencyLabels,
  ...copyLabels,
  ...authFormLabels,
  ...gamesLabels,
  ...lobbyLabels,
  ...playLabels,
  ...betLabels,
  ...rebateBalanceLabels,
  ...informationLabels,
  ...ordersLabels,
  ...profileLabels,
  ...clockLabels,
  ...protectionLabels,
  ...recordLabels,
  ...riskLabels,
  ...securityLabels,
  ...siteLabels,
  ...vipLabels,
  ...walletLabels,
  ...paymentLabels,
  ...unsettledLabels,
  ...balanceLabels,
}

/** A complete table in any language. */
export type UiMessages = Record<keyof typeof messages, string>
