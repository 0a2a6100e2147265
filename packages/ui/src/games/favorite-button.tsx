'use client'

import { gamesMessages, useFavoriteGame, useTranslate } from '@casino/hooks'
import type { Game } from '@casino/sdk'
import { Heart, HeartOff } from 'lucide-react'
import { forwardRef, type MouseEvent } from 'react'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { useToast } from '../feedback/toast-provider.js'
import { uiGamesMessages } from './messages.js'

/** Props of `FavoriteButton`. */
export type FavoriteButtonProps = PartProps<'button', { game: Game }>

/**
 * A game's favourite button. It updates optimistically; if the server refuses, it reverts and shows
 * a toast. While the favourites fail to load, `data-state` is `stale` or `unknown`. In `unknown`, a
 * tap reloads them.
 */
export const FavoriteButton = forwardRef<HTMLButtonElement, FavoriteButtonProps>(
  function FavoriteButton({ game, onClick, ...props }, ref) {
    const t = useTranslate(uiGamesMessages)
    const notice = useTranslate(gamesMessages)
    const toast = useToast()
    const { isFavorite, doubt, reload, toggle } = useFavoriteGame({
      game,
      mutation: { onError: () => toast(notice('games.favorite-failed'), 'danger') },
    })
    const isUnknown = doubt === 'unknown'
    function warnAndReload(): void {
      toast(notice('games.favorites-failed'), 'warning')
      reload()
    }
    return (
      <Part
        as="button"
        type="button"
        data-part="favorite-button"
        aria-label={t('ui.game.favorite', { name: game.name })}
        aria-pressed={isUnknown ? undefined : isFavorite}
        data-state={doubt}
        title={doubt && notice('games.favorites-failed')}
        {...props}
        onClick={(event: MouseEvent<HTMLButtonElement>) => {
          onClick?.(event)
          if (event.defaultPrevented) return
          if (isUnknown) warnAndReload()
          else toggle()
        }}
        ref={ref}
      >
        <Icon
          name={isUnknown ? 'favorite-unknown' : 'favorite'}
          glyph={isUnknown ? HeartOff : Heart}
          strokeDasharray={doubt === 'stale' ? '2 4' : undefined}
          fillOpacity={doubt && 0.4}
          fill={isFavorite ? 'currentColor' : 'none'}
        />
      </Part>
    )
  },
)
