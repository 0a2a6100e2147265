'use client'

import { useTranslate } from '@casino/hooks'
import { gameKey } from '@casino/sdk'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { forwardRef, type ReactNode, useRef } from 'react'
import { Button } from '../controls/button.js'
import { Heading } from '../controls/heading.js'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { type GameListProps, GameTile } from './game-tile.js'
import { type GamesQuery, gamesOf } from './games-query.js'
import { uiGamesMessages } from './messages.js'
import { NoGames } from './no-games.js'

/** Props of `GameRow`. */
export type GameRowProps = PartProps<
  'section',
  GameListProps & {
    query: GamesQuery
    /** A heading: of the second level, unless `headingLevel` says otherwise. */
    title: ReactNode
    /** A link beside the title, such as one to the whole list. */
    action?: ReactNode
    /** The most games to show. Defaults to 12. */
    limit?: number
    /** Replaces the default empty state. */
    empty?: ReactNode
  }
>

const arrows = [
  { name: 'previous', glyph: ChevronLeft, direction: -1 },
  { name: 'next', glyph: ChevronRight, direction: 1 },
] as const

/** A titled shelf of games that scrolls sideways. */
export const GameRow = forwardRef<HTMLElement, GameRowProps>(function GameRow(
  { query, title, action, limit = 12, empty = <NoGames />, gameHref, favoriteButton, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const list = useRef<HTMLUListElement>(null)
  return (
    <Part as="section" data-part="game-row" data-state={viewState(query)} {...props} ref={ref}>
      <div data-part="game-row-header">
        <Heading data-part="game-row-title">{title}</Heading>
        {action}
        {/* For a mouse. A finger swipes, and the keyboard's focus scrolls the shelf by itself. */}
        <div data-part="game-row-arrows">
          {arrows.map(({ name, glyph, direction }) => (
            <Button
              key={name}
              variant="icon"
              tabIndex={-1}
              aria-label={t(`ui.games.${name}`)}
              onClick={() => list.current?.scrollBy({ left: direction * list.current.clientWidth })}
            >
              <Icon name={name} glyph={glyph} />
            </Button>
          ))}
        </div>
      </div>
      <QueryView
        query={query}
        loading={<Skeleton count={limit} />}
        empty={query.hasNextPage ? null : empty}
      >
        {(data) => (
          <ul data-part="game-row-list" ref={list}>
            {gamesOf(data)
              .slice(0, limit)
              .map((game) => (
                <li key={gameKey(game)}>
                  <GameTile game={game} href={gameHref(game)} favoriteButton={favoriteButton} />
                </li>
              ))}
          </ul>
        )}
      </QueryView>
    </Part>
  )
})
