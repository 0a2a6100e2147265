'use client'

import { ChevronRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { Icon } from '../controls/icon.js'
import { Link } from '../controls/link.js'
import { Badge, type Tone } from '../display/badge.js'

/** How one item stands. */
export type ItemStatus = { tone: Tone; text: string }

type SecurityItemProps = {
  href: string
  icon: ReactElement
  title: string
  text: string
  status?: ItemStatus
}

/** One row of the security overview. The whole row is its link. */
export function SecurityItem({ href, icon, title, text, status }: SecurityItemProps): ReactElement {
  return (
    <li>
      <Link data-part="security-item" href={href}>
        {icon}
        <span data-part="security-item-heading">
          <strong>{title}</strong> {status && <Badge tone={status.tone}>{status.text}</Badge>}
        </span>{' '}
        <span data-part="security-item-text">{text}</span>
        <Icon name="next" glyph={ChevronRight} />
      </Link>
    </li>
  )
}
