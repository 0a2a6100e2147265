import type { CasinoClient } from '../client/create-casino-client.js'
import { listBets } from '../games/list-bets.js'
import { type WalkOptions, walkRecords } from './walk-records.js'

/** Parameters of `getNetResult`. */
export type GetNetResultParameters = WalkOptions & {
  /** An ISO 8601 instant. */
  from: string
}

/** Centavos won or, below zero, lost. Unless `complete`, some bets are left out. */
export type NetResult = { net: number; complete: boolean }

/** Adds up the member's bets since an instant. */
export async function getNetResult(
  client: CasinoClient,
  parameters: GetNetResultParameters,
): Promise<NetResult> {
  const bets = await walkRecords(client, { list: listBets, idOf: (bet) => bet.id }, parameters)
  return { net: bets.rows.reduce((sum, bet) => sum + bet.net, 0), complete: bets.complete }
}
