import type { SiteEvent } from '@casino/site'

declare global {
  /** What the stand-in vendor's tags leave on the page. An ad blocker may keep them away. */
  var standIns: Partial<Record<'regua' | 'megafone', (event: SiteEvent) => void>> | undefined
}
