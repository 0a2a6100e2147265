import { brand } from 'virtual:brand'
import type { CasinoClient } from '@casino/sdk'
import { preloadAuthModal } from '../auth/lazy-auth-modal.js'
import { withoutReload } from '../pwa/recover-from-missing-chunks.js'
import { destinations } from '../shell/destinations.js'
import { preload } from './lazy-page.js'
import { paths } from './paths.js'
import { routeAt } from './routes.js'

/** Loads the code of the page at an address, so that it shows with no skeleton. */
export async function preloadPageAt(href: string): Promise<void> {
  const route = routeAt(href)
  if (route) await preload(route.load)
}

/** Loads what a player is likeliest to want next: the bottom bar's pages, and the way in or to pay. */
export function preloadLikelyPages({ session }: CasinoClient): void {
  const hrefs = brand.navigation.bottom.map((entry) =>
    typeof entry === 'string' ? destinations[entry].href : entry.href,
  )
  const first = session.getSignInId() ? () => preloadPageAt(paths.deposit) : preloadAuthModal
  // A failure is told if the player does go there.
  withoutReload(() => Promise.allSettled([first(), ...hrefs.map(preloadPageAt)]))
}
