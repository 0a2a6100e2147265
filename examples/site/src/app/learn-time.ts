import type { CasinoClient } from '@casino/sdk'

/** Asks the site's own host for the time, where the API is on another and may hide its `Date`. */
export function learnTime({ baseUrl, clock }: CasinoClient): void {
  if (new URL(baseUrl).origin === location.origin) return
  fetch('/', { method: 'HEAD', cache: 'no-store' }).then(
    ({ headers }) => clock.setFrom(headers),
    // Offline, the device's clock has to do.
    () => {},
  )
}
