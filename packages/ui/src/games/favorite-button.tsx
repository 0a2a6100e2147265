'use client'

import { gamesMessages, useFavoriteGame, useTranslate } from '@casino/hooks'
import type { Game } from '@casino/sdk'
import { Heart } from 'lucide-react'
import { forwardRef } from 'react'
import type { PartProps } from '../controls/part-props.js'
import { useToast } from '../feedback/toast-provider.js'
import { gamesLabels } from './shelf-messages.js'

/** Props of `FavoriteButton`. */
export type FavoriteButtonProps = PartProps<'button', { game: Game }>

/** A game's heart. It changes at once; if the server refuses, it goes back and a toast says so. */
export const FavoriteButton = forwardRef<HTMLButtonElement, FavoriteButtonProps>(
  function FavoriteButton({ game, onClick, ...props }, ref) {
    const t = useTranslate(gamesLabels)
    const notice = useTranslate(gamesMessages)
    const toast = useToast()
    const { isFavorite, toggle } = useFavoriteGame({
      game,
      mutation: { onError: () => toast(notice('games.favorite-failed'), 'danger') },
    })
    return (
      <button
        type="button"
        data-part="favorite-button"
        aria-label={t('ui.game.favorite', { name: game.name })}
        aria-pressed={isFavorite}
        {...props}
        onClick={(event) => {
          onClick?.(event)
          if (!event.defaultPrevented) toggle()
        }}
        ref={ref}
      >
        <Heart data-part="icon" fill={isFavorite ? 'currentColor' : 'none'} />
      </button>
    )
  },
)
