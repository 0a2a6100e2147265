import { Skeleton } from '@casino/ui'
import { type ComponentType, type ReactElement, useEffect, useState } from 'react'

type PageModule = { default: ComponentType }

/**
 * A page whose code loads on demand, with a skeleton meanwhile. React's `lazy` would leave the last
 * page up with no sign of the tap, or hold a fallback for 300 ms however soon the code came.
 */
export function lazyPage(load: () => Promise<PageModule>): ComponentType {
  let loaded: PageModule | undefined
  return function LazyPage(): ReactElement {
    const [page, setPage] = useState(loaded)
    useEffect(() => {
      if (page) return
      load().then(
        (module) => {
          loaded = module
          setPage(module)
        },
        // Thrown in an update, it reaches the route's boundary.
        (error: unknown) =>
          setPage(() => {
            throw error
          }),
      )
    }, [page])
    return page ? <page.default /> : <Skeleton className="page-loading" count={4} />
  }
}
