import { type CasinoClient, getProtection, type Protection } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'
import { serverLead } from './clock.js'

const MIN_WAIT_MS = 30_000
const MAX_WAIT_MS = 3_600_000

/** Options for the member's limits, and any pause or exclusion. They reload when one runs out. */
export function protectionQuery(client: CasinoClient): CasinoQueryOptions<Protection> {
  return memberQuery(client, ['protection'], ({ signal }) => getProtection(client, { signal }), {
    refetchInterval: ({ state }) =>
      untilNextChange(state.data, state.dataUpdatedAt + serverLead(client)),
  })
}

// The clock only says when to ask. That a pause is over is for the server to say.
function untilNextChange(protection: Protection | undefined, now: number): number | false {
  const waits = (protection?.limits ?? [])
    .flatMap((limit) => [limit.resetsAt, limit.pending?.effectiveAt])
    .concat(protection?.restriction?.endsAt)
    .flatMap((time) => (time ? Date.parse(time) - now : []))
  return waits.length > 0 && Math.max(MIN_WAIT_MS, Math.min(MAX_WAIT_MS, ...waits))
}
