'use client'

import { useSupportChannels, useTranslate } from '@casino/hooks'
import { ArrowUpRight, Headset, Mail, MessageCircle, Phone } from 'lucide-react'
import { forwardRef, type ReactElement } from 'react'
import { Link } from '../controls/link.js'
import type { PartProps } from '../controls/part-props.js'
import { Picture } from '../display/picture.js'
import { EmptyState } from '../feedback/empty-state.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { informationLabels } from './messages.js'

function iconFor(url: string): ReactElement {
  if (url.startsWith('mailto:')) return <Mail data-part="icon" />
  return url.startsWith('tel:') ? <Phone data-part="icon" /> : <MessageCircle data-part="icon" />
}

/** The ways to reach support: a messaging app, an e-mail address or a phone number. */
export const SupportChannels = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function SupportChannels(props, ref) {
    const t = useTranslate(informationLabels)
    const query = useSupportChannels()
    return (
      <div data-part="support-channels" data-state={viewState(query)} {...props} ref={ref}>
        <QueryView
          query={query}
          loading={<Skeleton count={2} />}
          empty={
            <EmptyState title={t('ui.support.empty')} icon={<Headset data-part="icon" />}>
              {t('ui.support.empty-text')}
            </EmptyState>
          }
        >
          {(channels) => (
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
                    <ArrowUpRight data-part="icon" />
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </QueryView>
      </div>
    )
  },
)
