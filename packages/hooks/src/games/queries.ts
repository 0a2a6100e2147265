export { betsQuery } from './bets-query.js'
export { favoriteGamesQuery } from './favorite-games-query.js'
export {
  type GameList,
  type GamesParameters,
  type GamesQueryOptions,
  gamesQuery,
} from './games-query.js'
export { popularGamesQuery } from './popular-games-query.js'
export { promotedGamesQuery } from './promoted-games-query.js'
export { providersQuery } from './providers-query.js'
export { rebateDetailsQuery } from './rebate-details-query.js'
export { rebatesQuery } from './rebates-query.js'
