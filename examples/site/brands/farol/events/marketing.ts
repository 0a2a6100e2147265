import type { SiteEvent } from '@casino/site'
import './_vendor.js'

/** Tells the advertising vendor of sign-ups and first deposits only. */
export default function convert(event: SiteEvent): void {
  if (event.type === 'sign-up' || (event.type === 'deposit-paid' && event.isFirst))
    globalThis.standIns?.megafone?.(event)
}
