'use client'

import { useProviders, useTranslate } from '@casino/hooks'
import type { GameCategory, GameProvider } from '@casino/sdk'
import { forwardRef } from 'react'
import { Link } from '../controls/link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Picture } from '../display/picture.js'
import { EmptyState } from '../feedback/empty-state.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiGamesMessages } from './messages.js'

/** Props of `ProviderList`. */
export type ProviderListProps = PartProps<
  'div',
  {
    /** Gives the address of a provider's games. */
    providerHref(provider: GameProvider): string
    /** Lists only those with games of this category. */
    category?: GameCategory
  }
>

/** The game providers, as a row of links. */
export const ProviderList = forwardRef<HTMLDivElement, ProviderListProps>(function ProviderList(
  { providerHref, category, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const providers = useProviders({ category })
  return (
    <Part as="div" data-part="provider-list" data-state={viewState(providers)} {...props} ref={ref}>
      <QueryView
        query={providers}
        loading={<Skeleton count={6} />}
        empty={<EmptyState title={t('ui.providers.empty')} />}
      >
        {(items) => (
          <ul data-part="provider-list-items">
            {items.map((provider) => (
              <li key={provider.code}>
                <Link data-part="provider" href={providerHref(provider)}>
                  <span data-part="provider-mark" aria-hidden>
                    <Picture src={provider.iconUrl} size={32} fallback={[...provider.name][0]} />
                  </span>
                  <span data-part="provider-name">{provider.name}</span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </QueryView>
    </Part>
  )
})
