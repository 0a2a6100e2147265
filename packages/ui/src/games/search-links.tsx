'use client'

import { type SearchMatches, useGameLabels, useTranslate } from '@casino/hooks'
import type { GameCategory, GameProvider } from '@casino/sdk'
import type { ReactNode } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { CategoryIcon } from './category-icon.js'
import { uiGamesMessages } from './messages.js'

/**
 * Links for the categories and providers that match a search. Without a function, that kind gets no
 * links.
 */
export type SearchHrefs = {
  /** Gives the address of a category's games, for a keyword that names one. */
  categoryHref?(category: GameCategory): string
  /** Gives the address of a provider's games, for a keyword that names one. */
  providerHref?(provider: GameProvider): string
}

/** Links to the categories and providers that a keyword names. */
export function SearchLinks({
  matches,
  categoryHref,
  providerHref,
}: SearchHrefs & { matches: SearchMatches }): ReactNode {
  const t = useTranslate(uiGamesMessages)
  const labels = useGameLabels()
  const categories = matches.categories.map(
    (category) =>
      categoryHref && (
        <ButtonLink key={category} href={categoryHref(category)}>
          <CategoryIcon category={category} />
          {t('ui.search.category', { name: labels.category(category) })}
        </ButtonLink>
      ),
  )
  const providers = matches.providers.map(
    (provider) =>
      providerHref && (
        <ButtonLink key={provider.code} href={providerHref(provider)}>
          {t('ui.search.provider', { name: provider.name })}
        </ButtonLink>
      ),
  )
  return (
    [...categories, ...providers].some(Boolean) && (
      <div data-part="game-search-links">
        {categories}
        {providers}
      </div>
    )
  )
}
