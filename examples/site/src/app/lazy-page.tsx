import { Skeleton } from '@casino/ui'
import { type ComponentType, type ReactNode, useEffect, useState } from 'react'

type PageModule = { default: ComponentType }
type Load = () => Promise<PageModule>

const loaded = new Map<Load, PageModule>()

/** Loads a page's code. From then on `lazyPage` draws it at once. */
export async function preload(load: Load): Promise<PageModule> {
  const module = loaded.get(load) ?? (await load())
  loaded.set(load, module)
  return module
}

/**
 * A page whose code loads on demand, with a skeleton meanwhile. React's `lazy` would leave the last
 * page up with no sign of the tap, or hold a fallback for 300 ms however soon the code came.
 */
export function lazyPage(
  load: Load,
  fallback: ReactNode = <Skeleton className="page-loading" count={4} />,
): ComponentType {
  return function LazyPage(): ReactNode {
    const [page, setPage] = useState(loaded.get(load))
    useEffect(() => {
      if (page) return
      // Thrown in an update, the error reaches the route's boundary.
      preload(load).then(setPage, (error: unknown) =>
        setPage(() => {
          throw error
        }),
      )
    }, [page])
    return page ? <page.default /> : fallback
  }
}
