'use client'

import { forwardRef, type MouseEvent, type ReactNode } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import type { GameListProps } from './game-tile.js'
import { type GamesQuery, gamesOf } from './games-query.js'
import { NoGames } from './no-games.js'
import { useHeartFocus } from './use-heart-focus.js'
import { WindowedGames } from './windowed-games.js'

/** Props of `GameGrid`. */
export type GameGridProps = PartProps<
  'div',
  GameListProps & {
    query: GamesQuery
    /** Replaces the default empty state. */
    empty?: ReactNode
    /** Names the list if it doesn't load. */
    errorTitle?: string
  }
>

/**
 * Any number of games. It renders only the rows near the viewport, and loads further pages as the
 * page scrolls. Style `game-grid-list` as a CSS grid of tiles of one height.
 */
export const GameGrid = forwardRef<HTMLDivElement, GameGridProps>(function GameGrid(
  { query, empty = <NoGames />, errorTitle, gameHref, favoriteButton, onClickCapture, ...props },
  ref,
) {
  const noteHeart = useHeartFocus(query.data ? gamesOf(query.data).length : 0)
  return (
    <Part
      as="div"
      data-part="game-grid"
      data-state={viewState(query)}
      tabIndex={-1}
      {...props}
      onClickCapture={(event: MouseEvent<HTMLDivElement>) => {
        onClickCapture?.(event)
        noteHeart(event)
      }}
      ref={ref}
    >
      <QueryView
        query={query}
        loading={<Skeleton count={36} />}
        // Where a server ignores a filter, the first matches may be on a later page.
        empty={query.hasNextPage ? undefined : empty}
        errorTitle={errorTitle}
      >
        {(data) => (
          <WindowedGames
            query={query}
            data={data}
            gameHref={gameHref}
            favoriteButton={favoriteButton}
          />
        )}
      </QueryView>
    </Part>
  )
})
