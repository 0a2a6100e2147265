// Nothing here is a hook or a component, so a server can import it, to prefetch.
export * from './activities/queries.js'
export * from './agency/queries.js'
export * from './auth/queries.js'
export * from './games/queries.js'
export * from './information/queries.js'
export * from './orders/queries.js'
export * from './profile/queries.js'
export * from './protection/queries.js'
export { casinoQueryKey } from './queries/casino-query-key.js'
export {
  type DefinedQuery,
  defineQuery,
  type QueryDefinition,
} from './queries/define-query.js'
export { type CasinoState, dehydrateCasino } from './queries/dehydrate-casino.js'
export type { CasinoQueryKey, QueryScope } from './queries/query-key.js'
export type { QueryReference } from './queries/query-names.js'
export type { CasinoQueryOptions } from './queries/query-options.js'
export { reloadMemberQueries as reloadQueries } from './queries/reload.js'
export * from './site/queries.js'
export * from './vip/queries.js'
export * from './wallet/queries.js'
