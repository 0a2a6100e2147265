'use client'

import { useFormat, useGameLabels, useTranslate } from '@casino/hooks'
import type { GameCategory } from '@casino/sdk'
import type { ReactElement } from 'react'
import { flags } from '../controls/flags.js'
import { Picture } from '../display/picture.js'
import { CategoryIcon } from './category-icon.js'
import { uiGamesMessages } from './messages.js'
import type { ListedGame } from './use-listed-game.js'

type GamePreviewProps = ListedGame & { category: GameCategory | undefined }

/** What a visitor sees of a game: its picture, name, provider and return to player. */
export function GamePreview({ game, isLoading, category }: GamePreviewProps): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  const labels = useGameLabels()
  const rtp = game?.rtpBasisPoints
  return (
    <div data-part="game-preview" {...flags({ loading: isLoading })}>
      <span data-part="game-preview-picture">
        <Picture
          src={game?.imageUrl}
          size={240}
          loading="eager"
          fallback={!isLoading && <CategoryIcon category={category} />}
        />
      </span>
      {game && (
        <div data-part="game-preview-facts">
          <p data-part="game-preview-name">{game.name}</p>
          <p data-part="game-preview-provider">
            {[game.providerName, game.category && labels.category(game.category)]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {rtp !== undefined && (
            <p data-part="game-preview-rtp" title={t('ui.game.rtp-hint')}>
              {t('ui.game.rtp', { percent: format.percent(rtp) })}
            </p>
          )}
        </div>
      )}
    </div>
  )
}
