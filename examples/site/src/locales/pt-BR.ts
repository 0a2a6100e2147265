import { bannerMessages } from '../activities/banner-messages.js'
import { activitiesCopy } from '../activities/messages.js'
import { agencyCopy } from '../agency/messages.js'
import { authCopy } from '../auth/messages.js'
import { consentCopy } from '../consent/messages.js'
import { downloadCopy } from '../download/messages.js'
import { gamesCopy } from '../games/messages.js'
import { informationCopy } from '../information/messages.js'
import { ordersCopy } from '../orders/messages.js'
import { profileCopy } from '../profile/messages.js'
import { protectionCopy } from '../protection/messages.js'
import { securityCopy } from '../security/messages.js'
import { shellCopy } from '../shell/messages.js'
import { vipCopy } from '../vip/messages.js'
import { walletCopy } from '../wallet/messages.js'

/** The site's own copy in Brazilian Portuguese. The pages import it by area, not from here. */
export const messages = {
  ...shellCopy,
  ...bannerMessages,
  ...activitiesCopy,
  ...agencyCopy,
  ...authCopy,
  ...consentCopy,
  ...downloadCopy,
  ...gamesCopy,
  ...informationCopy,
  ...ordersCopy,
  ...profileCopy,
  ...protectionCopy,
  ...securityCopy,
  ...vipCopy,
  ...walletCopy,
}

/** A complete table in any language. */
export type SiteMessages = Record<keyof typeof messages, string>
