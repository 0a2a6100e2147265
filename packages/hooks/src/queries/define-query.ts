import type { ActionOptions, CasinoClient } from '@casino/sdk'
import type { OwnQueryName } from './query-names.js'
import {
  type CasinoQueryOptions,
  memberQuery,
  publicQuery,
  type QuerySettings,
} from './query-options.js'

/** A call of your own, as the SDK's `defineAction` gives it. */
export type OwnAction<Fields, Reply> = {
  (client: CasinoClient, fields: Fields, options?: ActionOptions): Promise<Reply>
  readonly id: string
  readonly effect: 'read' | 'write' | 'money'
}

/** Whose data a query holds, and the TanStack Query options that it sets for itself. */
export type QueryDefinition<Reply> = QuerySettings<Reply> & {
  /** `public` is the same for everyone: it loads for visitors, and outlives a sign-out. */
  scope?: 'member' | 'public'
}

type FieldsArgument<Fields> =
  Record<never, never> extends Fields ? [fields?: Fields] : [fields: Fields]

/** Gives a query's options, as `depositsQuery` does. It also names the query in `reloads`. */
export type DefinedQuery<Fields, Reply> = {
  (client: CasinoClient, ...fields: FieldsArgument<Fields>): CasinoQueryOptions<Reply>
  readonly queryName: OwnQueryName
}

/** Makes a query of a `read` of your own. By default it is a member's, and reloads when money moves. */
export function defineQuery<Fields, Reply>(
  action: OwnAction<Fields, Reply>,
  { scope = 'member', ...settings }: QueryDefinition<NoInfer<Reply>> = {},
): DefinedQuery<Fields, Reply> {
  const { id, effect } = action
  if (effect !== 'read') {
    throw new TypeError(
      `A query repeats its call, and "${id}" is a ${effect} call. Use defineMutation.`,
    )
  }
  const queryName: OwnQueryName = `own:${id}`
  const query = scope === 'public' ? publicQuery : memberQuery

  function options(client: CasinoClient, given?: Fields): CasinoQueryOptions<Reply> {
    // The types let them be left out only where none is needed.
    const fields = given ?? ({} as Fields)
    return query(
      client,
      [queryName, fields],
      ({ signal }) => action(client, fields, { signal }),
      settings,
    )
  }
  return Object.assign(options, { queryName })
}
