'use client'

import { useFormat, useGameSearch, useTranslate } from '@casino/hooks'
import { Search, X } from 'lucide-react'
import { forwardRef, useEffect, useRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { flags } from '../controls/flags.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { viewState } from '../feedback/query-view.js'
import { GameGrid } from './game-grid.js'
import type { GameListProps } from './game-tile.js'
import { lobbyLabels } from './messages.js'

/** Props of `GameSearch`. Its children show while the box is empty. */
export type GameSearchProps = PartProps<
  'div',
  GameListProps & {
    /** What the box holds at first. */
    defaultText?: string
    /** Runs when typing has rested on another keyword, such as to keep it in the URL. */
    onSearch?(keyword: string): void
    /** Focuses the box when it appears. */
    autoFocus?: boolean
  }
>

/** A search box and its results, which follow as the player types. */
export const GameSearch = forwardRef<HTMLDivElement, GameSearchProps>(function GameSearch(
  { defaultText = '', onSearch, autoFocus, gameHref, favoriteButton, children, ...props },
  ref,
) {
  const t = useTranslate(lobbyLabels)
  const format = useFormat()
  const input = useRef<HTMLInputElement>(null)
  const [text, setText] = useState(defaultText)
  const { keyword, isSearching, games } = useGameSearch({ text })

  const reported = useRef(keyword)
  useEffect(() => {
    if (reported.current === keyword) return
    reported.current = keyword
    onSearch?.(keyword)
  }, [keyword, onSearch])

  function clear(): void {
    setText('')
    input.current?.focus()
  }

  const total = games.data?.total
  const found = total !== undefined && t('ui.search.found', { count: format.number(total) })
  const none = (
    <EmptyState title={t('ui.search.none', { keyword })} icon={<Search data-part="icon" />}>
      {t('ui.search.none-hint')}
    </EmptyState>
  )

  return (
    <div
      data-part="game-search"
      data-state={keyword ? viewState(games) : 'idle'}
      {...flags({ searching: isSearching })}
      {...props}
      ref={ref}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: React warns of <search> in jsdom and older browsers */}
      <div data-part="field-control" role="search">
        <Search data-part="icon" />
        <input
          data-part="field-input"
          type="search"
          aria-label={t('ui.search.label')}
          placeholder={t('ui.search.placeholder')}
          autoComplete="off"
          spellCheck={false}
          maxLength={100}
          // biome-ignore lint/a11y/noAutofocus: the app asks for it, on a page that is only this box
          autoFocus={autoFocus}
          value={text}
          onChange={({ target }) => setText(target.value)}
          ref={input}
        />
        {text && (
          <Button variant="icon" aria-label={t('ui.search.clear')} onClick={clear}>
            <X data-part="icon" />
          </Button>
        )}
      </div>
      <p data-part="game-search-status" role="status">
        {isSearching ? t('ui.search.searching') : found}
      </p>
      {keyword ? (
        <GameGrid
          query={games}
          gameHref={gameHref}
          favoriteButton={favoriteButton}
          empty={isSearching ? null : none}
        />
      ) : (
        children
      )}
    </div>
  )
})
