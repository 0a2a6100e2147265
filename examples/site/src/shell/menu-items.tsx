import { useTranslate } from '@casino/hooks'
import { Link } from '@casino/ui'
import type { ReactNode } from 'react'
import { useLocation } from 'react-router'
import { useOffersHidden } from '../activities/use-offers-hidden.js'
import type { NavigationId } from '../brand/choices.js'
import { hasPage } from '../brand/has.js'
import { currentDestination, destinations } from './destinations.js'
import { shellCopy } from './messages.js'

type MenuItemsProps = { ids: readonly NavigationId[]; onNavigate?(): void }

/** The entries of a menu, as list items. */
export function MenuItems({ ids, onNavigate }: MenuItemsProps): ReactNode {
  const t = useTranslate(shellCopy)
  const current = currentDestination(ids, useLocation())
  const offersHidden = useOffersHidden()
  return ids.map((id) => {
    const { href, Icon, promotional } = destinations[id]
    return (
      hasPage(href) &&
      !(promotional && offersHidden) && (
        <li key={id}>
          <Link
            className="menu-item"
            href={href}
            aria-current={id === current ? 'page' : undefined}
            onClick={onNavigate}
          >
            <Icon data-part="icon" />
            <span>{t(`site.nav.${id}`)}</span>
          </Link>
        </li>
      )
    )
  })
}
