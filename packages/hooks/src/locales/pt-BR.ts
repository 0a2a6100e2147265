import { activitiesMessages } from '../activities/messages.js'
import { agencyMessages } from '../agency/messages.js'
import { authMessages } from '../auth/messages.js'
import { ruleMessages } from '../forms/rule-messages.js'
import { gamesMessages } from '../games/messages.js'
import { identityMessages } from '../identity/messages.js'
import { ordersMessages } from '../orders/messages.js'
import { profileMessages } from '../profile/messages.js'
import { protectionMessages } from '../protection/messages.js'
import { securityMessages } from '../security/messages.js'
import { errorMessages } from '../text/error-messages.js'
import { serverMessages } from '../text/server-messages.js'
import { vipMessages } from '../vip/messages.js'
import { walletMessages } from '../wallet/messages.js'

/** Every text of the hooks in Brazilian Portuguese. They are also the built-in defaults. */
export const messages = {
  ...errorMessages,
  ...serverMessages,
  ...ruleMessages,
  ...authMessages,
  ...activitiesMessages,
  ...agencyMessages,
  ...gamesMessages,
  ...identityMessages,
  ...ordersMessages,
  ...profileMessages,
  ...protectionMessages,
  ...securityMessages,
  ...vipMessages,
  ...walletMessages,
}

/** A complete table in any language. */
export type HooksMessages = Record<keyof typeof messages, string>
