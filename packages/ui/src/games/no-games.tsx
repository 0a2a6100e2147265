'use client'

import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { EmptyState } from '../feedback/empty-state.js'
import { CategoryIcon } from './category-icon.js'
import { uiGamesMessages } from './messages.js'

/** What a list of games shows by default when it is empty. */
export function NoGames(): ReactElement {
  const t = useTranslate(uiGamesMessages)
  return (
    <EmptyState title={t('ui.games.empty')} icon={<CategoryIcon />}>
      {t('ui.games.empty-hint')}
    </EmptyState>
  )
}
