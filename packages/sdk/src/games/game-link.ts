import { gameCategories } from './game.js'
import type { GameReference } from './launch-game.js'

/** The query string, without its `?`, that names a game in a link to the game's page. */
export function gameLinkQuery({ provider, code, category }: GameReference): string {
  return new URLSearchParams({ provider, code, ...(category && { category }) }).toString()
}

/** The game that a query string from `gameLinkQuery` names, if it names one. */
export function readGameLink(query: string | URLSearchParams): GameReference | undefined {
  const parameters = new URLSearchParams(query)
  const provider = parameters.get('provider')
  const code = parameters.get('code')
  const category = gameCategories.find((known) => known === parameters.get('category'))
  return provider && code ? { provider, code, category } : undefined
}
