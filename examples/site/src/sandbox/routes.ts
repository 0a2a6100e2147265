import type { SiteRoute } from '../app/site-route.js'
import { sandboxPaths } from './paths.js'

/** The sandbox's own pages. Without the sandbox, the build drops them with their imports. */
export const routes: SiteRoute[] = __SANDBOX__
  ? [
      { path: sandboxPaths.controls, shell: false, load: () => import('./controls-page.js') },
      { path: sandboxPaths.tokens, shell: false, load: () => import('./tokens-page.js') },
      { path: sandboxPaths.review, shell: false, load: () => import('./review-page.js') },
    ]
  : []
