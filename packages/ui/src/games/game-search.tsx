'use client'

import { useFormat, useGameSearch, useTranslate } from '@casino/hooks'
import type { GameCategory } from '@casino/sdk'
import { Search } from 'lucide-react'
import { forwardRef, useEffect, useRef, useState } from 'react'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import type { WithInputProps } from '../controls/input.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { viewState } from '../feedback/query-view.js'
import { GameGrid } from './game-grid.js'
import type { GameListProps } from './game-tile.js'
import { uiGamesMessages } from './messages.js'
import { SearchBox } from './search-box.js'
import { type SearchHrefs, SearchLinks } from './search-links.js'

/** Props of `GameSearch`. Its children show while the box is empty. */
export type GameSearchProps = PartProps<
  'div',
  GameListProps &
    WithInputProps &
    SearchHrefs & {
      /** The categories that a keyword can name. Defaults to those that the back end has. */
      categories?: readonly GameCategory[]
      /** What the box holds at first. */
      defaultText?: string
      /** Called when the debounced keyword changes, for example to keep it in the URL. */
      onSearch?(keyword: string): void
      /** Focuses the box when it appears. */
      autoFocus?: boolean
    }
>

/** A search box and its results, which follow as the player types. */
export const GameSearch = forwardRef<HTMLDivElement, GameSearchProps>(function GameSearch(
  {
    defaultText = '',
    onSearch,
    autoFocus,
    inputProps,
    categories,
    categoryHref,
    providerHref,
    gameHref,
    favoriteButton,
    children,
    ...props
  },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  const [text, setText] = useState(defaultText)
  const [composing, setComposing] = useState('')
  const { keyword, isSearching, games, matches } = useGameSearch({ text, composing, categories })

  const reported = useRef(keyword)
  useEffect(() => {
    if (reported.current === keyword) return
    reported.current = keyword
    onSearch?.(keyword)
  }, [keyword, onSearch])

  const total = games.data?.total
  // `count` must be a number to pick the plural form, so it is formatted afterwards.
  const found =
    total !== undefined &&
    t('ui.search.found', { count: total }).replace(`${total}`, format.number(total))
  const none = (
    <EmptyState
      title={t('ui.search.none', { keyword })}
      icon={<Icon name="search" glyph={Search} />}
    >
      {t('ui.search.none-hint')}
    </EmptyState>
  )

  return (
    <Part
      as="div"
      data-part="game-search"
      data-state={keyword ? viewState(games) : 'idle'}
      {...flags({ searching: isSearching })}
      {...props}
      ref={ref}
    >
      <SearchBox
        defaultText={defaultText}
        autoFocus={autoFocus}
        inputProps={inputProps}
        onTextChange={setText}
        onComposingChange={setComposing}
      />
      <SearchLinks matches={matches} categoryHref={categoryHref} providerHref={providerHref} />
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
    </Part>
  )
})
