'use client'

import type { GameCategory } from '@casino/sdk'
import { useMemo } from 'react'
import type { Messages } from '../text/translate.js'
import { useTranslate } from '../text/use-translate.js'
import { gamesMessages } from './messages.js'

/** What `useGameLabels` gives. */
export type GameLabels = {
  category(category: GameCategory): string
  /** A tag without a `games.tag.…` message is shown as the server spells it. */
  tag(tag: string): string
}

/** The names of categories and tags in the player's language. */
export function useGameLabels(): GameLabels {
  const t = useTranslate<Messages>(gamesMessages)
  return useMemo(
    () => ({
      category: (category) => t(`games.category.${category}`),
      tag(tag) {
        const key = `games.tag.${tag}`
        return t(key) === key ? tag : t(key)
      },
    }),
    [t],
  )
}
