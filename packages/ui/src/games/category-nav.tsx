'use client'

import { useCasinoClient, useGameLabels, useTranslate } from '@casino/hooks'
import { type GameCategory, getGameCategories } from '@casino/sdk'
import { forwardRef } from 'react'
import type { PartProps } from '../controls/part-props.js'
import { TabNav } from '../controls/tab-nav.js'
import { CategoryIcon } from './category-icon.js'
import { uiGamesMessages } from './messages.js'

/** Props of `CategoryNav`. */
export type CategoryNavProps = PartProps<
  'nav',
  {
    /** The present category. Without one, the link to all games is marked. */
    category?: GameCategory
    /** The categories on offer. Defaults to those that the back end has. */
    categories?: readonly GameCategory[]
    /** Gives the address of a category's games or, without one, of all games. */
    categoryHref(category: GameCategory | undefined): string
  }
>

/** Links to all games and to each category. */
export const CategoryNav = forwardRef<HTMLElement, CategoryNavProps>(function CategoryNav(
  { category: present, categories, categoryHref, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const labels = useGameLabels()
  const all = getGameCategories(useCasinoClient())
  const tabs = [undefined, ...(categories ?? all)].map((category) => ({
    href: categoryHref(category),
    label: category ? labels.category(category) : t('ui.lobby.any-category'),
    icon: <CategoryIcon category={category} />,
    current: category === present,
  }))
  return (
    <TabNav
      data-part="category-nav"
      aria-label={t('ui.lobby.categories')}
      {...props}
      tabs={tabs}
      ref={ref}
    />
  )
})
