'use client'

import { useErrorMessage, useFormat, useTranslate } from '@casino/hooks'
import { gameKey } from '@casino/sdk'
import { memo, type ReactElement, useEffect, useRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { type GameListProps, GameTile } from './game-tile.js'
import { type GamesQuery, gamesOf, type ViewedGames } from './games-query.js'
import { uiGamesMessages } from './messages.js'
import { useGridWindow } from './use-grid-window.js'

type WindowedGamesProps = GameListProps & { query: GamesQuery; data: ViewedGames }

// Memoized, so that scrolling and typing don't re-render the tiles that stay.
const Tile = memo(GameTile)

const ROUNDING_PX = 2

/**
 * Whether the player has scrolled or tabbed past the list. Loading more would push that content
 * away.
 */
function isPastList(list: HTMLElement): boolean {
  const focused = document.activeElement
  const position = focused?.matches(':focus-visible') && list.compareDocumentPosition(focused)
  return position === Node.DOCUMENT_POSITION_FOLLOWING || list.getBoundingClientRect().bottom < 0
}

/** The tiles in view, with a skip button before them and a "load more" button after them. */
export function WindowedGames({
  query,
  data,
  gameHref,
  favoriteButton,
}: WindowedGamesProps): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  const errorMessage = useErrorMessage()
  const list = useRef<HTMLUListElement>(null)
  const foot = useRef<HTMLParagraphElement>(null)
  const games = gamesOf(data)
  const total = 'items' in data ? data.total : games.length
  const { start, end, style } = useGridWindow(list, games.length)
  const [wasTapped, setTapped] = useState(false)
  const failure = useReveal(wasTapped && query.error)

  function loadMore(cause: 'tap' | 'scroll'): void {
    setTapped(cause === 'tap')
    query.fetchNextPage?.({ cancelRefetch: false })
  }

  const canLoad = query.hasNextPage && !query.isFetching && !query.isFetchNextPageError
  const wantsMore = canLoad && style !== undefined && end >= games.length
  // Scroll anchoring keeps the footer in view as games are added above it, which leaves the player
  // at the new end of the list. That must not load yet another page: wait until they scroll again.
  const last = useRef({ height: Number.POSITIVE_INFINITY, bottom: 0, wasAnchored: false })
  useEffect(() => {
    if (!list.current) return
    const { top, bottom, height } = list.current.getBoundingClientRect()
    const before = last.current
    const wasAnchored =
      height > before.height + ROUNDING_PX
        ? top + before.height < 0
        : before.wasAnchored && Math.abs(bottom - before.bottom) <= ROUNDING_PX
    last.current = { height, bottom, wasAnchored }
    if (wantsMore && !wasAnchored && !isPastList(list.current)) loadMore('scroll')
  })

  return (
    <>
      <Button data-skip="" onClick={() => foot.current?.focus()}>
        {t('ui.lobby.skip')}
      </Button>
      <ul data-part="game-grid-list" style={style} ref={list}>
        {games.slice(start, end).map((game, index) => (
          <li key={gameKey(game)} aria-posinset={start + index + 1} aria-setsize={total ?? -1}>
            <Tile game={game} href={gameHref(game)} favoriteButton={favoriteButton} />
          </li>
        ))}
      </ul>
      <p data-part="game-grid-count" tabIndex={-1} ref={foot}>
        {query.hasNextPage
          ? t('ui.lobby.shown', {
              count: format.number(games.length),
              total: total === undefined ? '…' : format.number(total),
            })
          : t('ui.lobby.end')}
      </p>
      {query.isFetchNextPageError && (
        <Notice tone="danger" ref={failure}>
          {errorMessage(query.error)}
        </Notice>
      )}
      {query.hasNextPage && (
        <Button pending={query.isFetching} onClick={() => loadMore('tap')}>
          {t('ui.lobby.more')}
        </Button>
      )}
    </>
  )
}
