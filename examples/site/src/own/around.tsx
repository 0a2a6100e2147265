import { type ComponentType, createElement, Fragment, type ReactNode } from 'react'

type Wrapper = ComponentType<{ children: ReactNode }>

/** One component of those that run beside the routes, and one that goes around them. */
export function around(services: ComponentType[], Wrapper: Wrapper = Fragment): Wrapper {
  return function Around({ children }) {
    const beside = services.map((Service) => createElement(Service))
    return createElement(Fragment, null, ...beside, <Wrapper>{children}</Wrapper>)
  }
}
