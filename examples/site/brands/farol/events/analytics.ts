import type { SiteEvent } from '@casino/site'
import './_vendor.js'

/** Hands every event to the measuring vendor. */
export default function measure(event: SiteEvent): void {
  globalThis.standIns?.regua?.(event)
}
