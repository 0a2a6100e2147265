'use client'

import { cleanTypedText } from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { GameList } from './games-query.js'
import { type GamesResult, type UseGamesParameters, useGames } from './use-games.js'

/** Parameters of `useGameSearch`. */
export type UseGameSearchParameters<Selected = GameList> = Omit<
  UseGamesParameters<Selected>,
  'keyword'
> & {
  /** What is in the search box, at every keystroke. */
  text: string
  /** How long typing must rest before the server is asked. Defaults to 250. */
  delayMs?: number
}

/** What `useGameSearch` gives. */
export type GameSearch<Selected = GameList> = {
  /** What was last asked for. While it is empty, `games` has no data. */
  keyword: string
  /** True from a keystroke until its answer. Meanwhile `games` keeps the answer before. */
  isSearching: boolean
  games: GamesResult<Selected>
}

/** Searches as the player types. A request that a later one overtakes is aborted, and never shown. */
export function useGameSearch<Selected = GameList>(
  parameters: UseGameSearchParameters<Selected>,
): GameSearch<Selected>
// `ReturnType` reads the last signature, and would otherwise give `unknown` data.
export function useGameSearch(parameters: UseGameSearchParameters): GameSearch
export function useGameSearch<Selected>({
  text,
  delayMs = 250,
  query,
  ...filter
}: UseGameSearchParameters<Selected>): GameSearch<Selected> {
  const typed = cleanTypedText(text)
  const [keyword, setKeyword] = useState(typed)
  if (typed === '' && keyword !== '') setKeyword('')
  useEffect(() => {
    const timer = setTimeout(setKeyword, delayMs, typed)
    return () => clearTimeout(timer)
  }, [typed, delayMs])

  const games = useGames<Selected>({
    ...filter,
    keyword,
    query: keyword
      ? { placeholderData: keepPreviousData, ...query }
      : { placeholderData: undefined, enabled: false },
  })
  const isSearching = typed !== keyword || games.isLoading || games.isPlaceholderData
  return { keyword, isSearching, games }
}
