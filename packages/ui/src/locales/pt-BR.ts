import { uiActivitiesMessages } from '../activities/messages.js'
import { uiAgencyMessages } from '../agency/messages.js'
import { uiAuthMessages } from '../auth/messages.js'
import { uiControlMessages } from '../controls/messages.js'
import { uiDisplayMessages } from '../display/messages.js'
import { uiGamesMessages } from '../games/messages.js'
import { uiIdentityMessages } from '../identity/messages.js'
import { uiInformationMessages } from '../information/messages.js'
import { uiOrdersMessages } from '../orders/messages.js'
import { uiProfileMessages } from '../profile/messages.js'
import { uiProtectionMessages } from '../protection/messages.js'
import { uiProtectionNoticeMessages } from '../protection/notice-messages.js'
import { uiRecordMessages } from '../records/messages.js'
import { uiSecurityMessages } from '../security/messages.js'
import { uiSiteMessages } from '../site/messages.js'
import { uiVipMessages } from '../vip/messages.js'
import { uiBalanceMessages } from '../wallet/balance-messages.js'
import { uiWalletMessages } from '../wallet/messages.js'

/** Every label of the components in Brazilian Portuguese. They are also the built-in defaults. */
export const messages = {
  ...uiControlMessages,
  ...uiActivitiesMessages,
  ...uiAgencyMessages,
  ...uiDisplayMessages,
  ...uiAuthMessages,
  ...uiGamesMessages,
  ...uiIdentityMessages,
  ...uiInformationMessages,
  ...uiOrdersMessages,
  ...uiProfileMessages,
  ...uiProtectionMessages,
  ...uiRecordMessages,
  ...uiProtectionNoticeMessages,
  ...uiSecurityMessages,
  ...uiSiteMessages,
  ...uiVipMessages,
  ...uiWalletMessages,
  ...uiBalanceMessages,
}

/** A complete table in any language. */
export type UiMessages = Record<keyof typeof messages, string>
