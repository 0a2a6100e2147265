'use client'

import type { SupportChannel } from '@casino/sdk'
import { ArrowUpRight, Mail, MessageCircle, Phone } from 'lucide-react'
import type { ReactElement } from 'react'
import { Icon } from '../controls/icon.js'
import { Link } from '../controls/link.js'
import { Picture } from '../display/picture.js'

function iconFor(url: string): ReactElement {
  if (url.startsWith('mailto:')) return <Icon name="email" glyph={Mail} />
  if (url.startsWith('tel:')) return <Icon name="phone" glyph={Phone} />
  return <Icon name="chat" glyph={MessageCircle} />
}

/** A link for each channel. */
export function SupportChannelList({
  channels,
}: {
  channels: readonly SupportChannel[]
}): ReactElement {
  return (
    <ul data-part="support-channel-list">
      {channels.map(({ id, name, description, url, iconUrl }) => (
        <li key={id}>
          <Link data-part="support-channel" href={url}>
            <span data-part="support-channel-icon">
              <Picture src={iconUrl} size={28} fallback={iconFor(url)} />
            </span>
            <span data-part="support-channel-text">
              <strong>{name}</strong> {description}
            </span>
            <Icon name="external" glyph={ArrowUpRight} />
          </Link>
        </li>
      ))}
    </ul>
  )
}
