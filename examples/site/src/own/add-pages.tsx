import { type ComponentType, Suspense } from 'react'
import { lazyPage, preload } from '../app/lazy-page.js'
import type { SiteRoute } from '../app/site-route.js'
import type { OwnPageProps } from './additions.js'

type LoadPage = () => Promise<{ default: ComponentType<OwnPageProps> }>

const Nothing = (): null => null

/** The site's routes with the operator's pages. One at a path of the site's takes its place. */
export function addPages(routes: SiteRoute[], pages: Record<string, LoadPage>): SiteRoute[] {
  const own = Object.entries(pages).map(([path, loadOwn]): SiteRoute => {
    const replaced = routes.find((route) => route.path === path)
    const Original = replaced ? lazyPage(replaced.load) : Nothing
    async function load(): ReturnType<SiteRoute['load']> {
      // Loaded later, the site's page would be a skeleton in the built HTML. If it fails, `Original` says so.
      const original = replaced && preload(replaced.load).catch(() => undefined)
      const [{ default: Own }] = await Promise.all([loadOwn(), original])
      return {
        default: () => (
          <Suspense>
            <Own Original={Original} />
          </Suspense>
        ),
      }
    }
    return { ...replaced, path, load }
  })
  return [...routes.filter(({ path }) => !(path in pages)), ...own]
}
