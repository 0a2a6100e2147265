export type { GameCommand, GameEvent, GameMessage, GameMessages } from './game-messages.js'
export { gamesMessages } from './messages.js'
export { useBets } from './use-bets.js'
export { useClaimRebateBalance } from './use-claim-rebate-balance.js'
export {
  type FavoriteGame,
  type UseFavoriteGameParameters,
  useFavoriteGame,
} from './use-favorite-game.js'
export { useFavoriteGames } from './use-favorite-games.js'
export { useFrameRecovery } from './use-frame-recovery.js'
export { type GameLabels, useGameLabels } from './use-game-labels.js'
export {
  type GameStatus,
  type UseGameMessagesParameters,
  useGameMessages,
} from './use-game-messages.js'
export { type GameSearch, type UseGameSearchParameters, useGameSearch } from './use-game-search.js'
export { type GameSession, useGameSession } from './use-game-session.js'
export { type GamesResult, type UseGamesParameters, useGames } from './use-games.js'
export { useLaunchGame } from './use-launch-game.js'
export { usePopularGames } from './use-popular-games.js'
export { usePromotedGames } from './use-promoted-games.js'
export { useProviders } from './use-providers.js'
export { useRebateDetails } from './use-rebate-details.js'
export { useRebates } from './use-rebates.js'
export type { SearchMatches } from './use-search-matches.js'
