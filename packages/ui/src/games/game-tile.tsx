'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { Game } from '@casino/sdk'
import { forwardRef } from 'react'
import { useReplacement } from '../controls/components-context.js'
import { Link } from '../controls/link.js'
import { Part } from '../controls/part.js'
import type { GameTileProps } from '../controls/replaceable-props.js'
import { Picture } from '../display/picture.js'
import { CategoryIcon } from './category-icon.js'
import { FavoriteButton } from './favorite-button.js'
import { uiGamesMessages } from './messages.js'

/** What every list of games passes on to its tiles. */
export type GameListProps = {
  /** Gives the address of the page that plays a game. */
  gameHref(game: Game): string
  /** Whether tiles have a favourite button. Defaults to true. */
  favoriteButton?: boolean
}

/** A link to one game. The theme takes its picture's shape from `--casino-tile-ratio`. */
export const GameTile = forwardRef<HTMLDivElement, GameTileProps>(function GameTile(
  { game, href, favoriteButton = true, ...props },
  ref,
) {
  const own = useReplacement('GameTile', { game, href, favoriteButton, ...props, ref })
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  if (own) return own
  return (
    <Part as="div" data-part="game-tile" data-category={game.category} {...props} ref={ref}>
      <Link data-part="game-tile-link" href={href}>
        <span data-part="game-tile-picture">
          <Picture
            src={game.imageUrl}
            size={240}
            fallback={<CategoryIcon category={game.category} />}
          />
        </span>
        <span data-part="game-tile-name" title={game.name}>
          {game.name}
        </span>{' '}
        <span data-part="game-tile-provider">{game.providerName}</span>{' '}
        {game.rtpBasisPoints !== undefined && (
          <span data-part="game-tile-rtp" title={t('ui.game.rtp-hint')}>
            {t('ui.game.rtp', { percent: format.percent(game.rtpBasisPoints) })}
          </span>
        )}
      </Link>
      {favoriteButton && <FavoriteButton game={game} />}
    </Part>
  )
})
