import { siteActivitiesMessages } from '../activities/messages.js'
import { siteAgencyMessages } from '../agency/messages.js'
import { siteAuthMessages } from '../auth/messages.js'
import { siteConsentMessages } from '../consent/messages.js'
import { siteDownloadMessages } from '../download/messages.js'
import { siteFieldMessages } from '../fields/messages.js'
import { siteGamesMessages } from '../games/messages.js'
import { siteInformationMessages } from '../information/messages.js'
import { siteOrdersMessages } from '../orders/messages.js'
import { siteProfileMessages } from '../profile/messages.js'
import { siteProtectionMessages } from '../protection/messages.js'
import { siteSecurityMessages } from '../security/messages.js'
import { siteShellMessages } from '../shell/messages.js'
import { siteVipMessages } from '../vip/messages.js'
import { siteWalletMessages } from '../wallet/messages.js'

/** The site's own copy in Brazilian Portuguese. The pages import it by area, not from here. */
export const messages = {
  ...siteShellMessages,
  ...siteActivitiesMessages,
  ...siteAgencyMessages,
  ...siteAuthMessages,
  ...siteConsentMessages,
  ...siteDownloadMessages,
  ...siteFieldMessages,
  ...siteGamesMessages,
  ...siteInformationMessages,
  ...siteOrdersMessages,
  ...siteProfileMessages,
  ...siteProtectionMessages,
  ...siteSecurityMessages,
  ...siteVipMessages,
  ...siteWalletMessages,
}

/** The type of a complete translation of the site's messages. */
export type SiteMessages = Record<keyof typeof messages, string>
