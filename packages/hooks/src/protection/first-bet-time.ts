import { type CasinoClient, listBets } from '@casino/sdk'
import { serverLead } from './clock.js'

// Before any bet, and within what a back end's date columns hold.
const LONG_AGO = Date.UTC(2000, 0)

/** Records carry whole seconds, and a bet in a period's first second belongs to it. */
export const toSecond = (time: number): number => Math.floor(time / 1000) * 1000

/**
 * From when on the server's records are those of play that began at `startedAt` on the device.
 * Unless the server has told a different time, the device's may be right or never corrected, so the
 * answer needs no clock: it is just after the last bet so far. It is `false` if the bets don't load.
 */
export async function findFirstBetTime(
  client: CasinoClient,
  startedAt: number,
): Promise<number | false> {
  const bets = serverLead(client) === 0 ? await listBets(client).catch(() => undefined) : undefined
  const lead = serverLead(client)
  if (lead !== 0) return toSecond(startedAt + lead)
  if (!bets) return false

  // A bet may have come while the list was on its way.
  const start = toSecond(startedAt)
  const earlier = bets.items
    .map(({ createdAt }) => Date.parse(createdAt))
    .filter((time) => time < start || time > Date.now() + 3000)
  if (earlier.length > 0) return Math.max(...earlier) + 1000
  return bets.items.length > 0 ? start : LONG_AGO
}
