'use client'

import {
  type ComponentPropsWithRef,
  createContext,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react'

/** What an app's link component receives: an anchor's props, with a path in `href`. */
export type LinkComponentProps = ComponentPropsWithRef<'a'> & { href: string }

/** Props of `LinkProvider`. */
export type LinkProviderProps = {
  /** Renders links within the site, such as a router's `Link`. It must pass on its `ref`. */
  component: ElementType<LinkComponentProps>
  children?: ReactNode
}

/** Carries the app's link component. */
export const LinkContext = createContext<ElementType<LinkComponentProps>>('a')

/** Makes every link in these components the app's own. Without it they are plain anchors. */
export function LinkProvider({ component, children }: LinkProviderProps): ReactElement {
  return <LinkContext.Provider value={component}>{children}</LinkContext.Provider>
}
