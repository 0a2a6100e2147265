import { useCasinoClient } from '@casino/hooks'
import { Link } from '@casino/ui'
import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation } from 'react-router'
import { useOffersHidden } from '../activities/use-offers-hidden.js'
import type { BrandLink } from '../brand/config.js'
import { localText } from '../brand/in-language.js'

/** Props of `OwnLink`. */
export type OwnLinkProps = { link: BrandLink; inMenu?: boolean; onNavigate?(): void }

/** An entry that the brand has added to a menu or to the footer, as a list item. */
export function OwnLink({ link, inMenu, onNavigate }: OwnLinkProps): ReactNode {
  const { language } = useCasinoClient()
  const isCurrent = useLocation().pathname === link.href
  if (useOffersHidden() && link.promotional) return null
  const icon = link.icon ? (
    <span
      data-part="icon"
      style={{ background: 'currentColor', mask: `url("${link.icon}") center / contain no-repeat` }}
    />
  ) : (
    <FileText data-part="icon" />
  )
  return (
    <li>
      <Link
        className={inMenu ? 'menu-item' : undefined}
        href={link.href}
        aria-current={isCurrent ? 'page' : undefined}
        onClick={onNavigate}
      >
        {inMenu && icon}
        <span>{localText(link.label, language)}</span>
      </Link>
    </li>
  )
}
