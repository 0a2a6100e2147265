'use client'

import { forwardRef, type ReactNode, useEffect, useRef } from 'react'
import { Link } from './link.js'
import { Part } from './part.js'
import type { PartProps } from './part-props.js'

/** One tab: a link, so that it can be shared and the back button works. */
export type Tab = { href: string; label: ReactNode; icon?: ReactNode; current?: boolean }

/** Props of `TabNav`. */
export type TabNavProps = PartProps<'nav', { tabs: readonly Tab[]; 'aria-label': string }>

/** A row of tabs that are links. Where the row scrolls, the current one is brought into view. */
export const TabNav = forwardRef<HTMLElement, TabNavProps>(function TabNav(
  { tabs, ...props },
  ref,
) {
  const list = useRef<HTMLUListElement>(null)
  const index = tabs.findIndex(({ current }) => current)
  useEffect(() => {
    const row = list.current
    const tab = row?.children[index]
    // Not `scrollIntoView`, which would also move the page.
    if (row && tab instanceof HTMLElement)
      row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2
  }, [index])

  return (
    <Part as="nav" data-part="tab-nav" {...props} ref={ref}>
      <ul data-part="tab-nav-list" ref={list}>
        {tabs.map(({ href, label, icon, current }) => (
          <li key={href}>
            <Link data-part="tab-nav-tab" href={href} aria-current={current ? 'page' : undefined}>
              {icon}
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </Part>
  )
})
