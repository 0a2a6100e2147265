import type { GameListProps } from '@casino/ui'
import { isOn } from '../brand/is-on.js'
import { gameHref } from './links.js'

/** What every list of games on this site passes to its tiles. */
export const tiles: GameListProps = { gameHref, favoriteButton: isOn('favorites') }
