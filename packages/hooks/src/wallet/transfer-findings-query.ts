import {
  type CasinoClient,
  settleTransfers,
  type TransferFinding,
  type TransferKind,
} from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Whether a finding can still change: a request that is under way may yet make its row. */
export function isInDoubt({ outcome }: { outcome: string }): boolean {
  return !['made', 'made-twice', 'failed'].includes(outcome)
}

/**
 * Options for what the records say about the unsettled transfers whose notes have these `ids`.
 * @internal
 */
export function transferFindingsQuery(
  client: CasinoClient,
  { kinds, ids }: { kinds: readonly TransferKind[]; ids: readonly string[] },
): CasinoQueryOptions<TransferFinding[]> {
  async function read({ signal }: { signal: AbortSignal }): Promise<TransferFinding[]> {
    const found = await Promise.all(kinds.map((kind) => settleTransfers(client, { kind, signal })))
    return found.flat()
  }
  // Never kept: "not there yet" is true only of the moment at which it was fetched.
  return memberQuery(client, ['transferFindings', kinds, ids], read, {
    ...unaffectedByMoney,
    staleTime: 0,
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.some(isInDoubt) ? Math.min(60_000, 1500 * 2 ** state.dataUpdateCount) : false,
  })
}
