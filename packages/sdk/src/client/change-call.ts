import { type CallOptions, exchange } from './call.js'
import type { CasinoClient } from './create-casino-client.js'
import { CasinoError, isCasinoError } from './error.js'
import { observed } from './observe.js'
import type { Operation } from './operation.js'
import { isOffline } from './transport.js'

type ChangeCallOptions<Id extends string, Result> = CallOptions<Id, Result> & {
  /** After a lost reply, asks the server how things stand. It gives the result if the change holds. */
  confirm?(): Promise<{ result: Result } | undefined>
}

/** Refuses a call that can't leave the device, which is the one failure that surely changed nothing. */
export function assertSendable({ id }: Operation<string>, signal: AbortSignal | undefined): void {
  if (isOffline()) throw new CasinoError('offline', { operation: id })
  if (signal?.aborted) throw new CasinoError('network', { operation: id, cause: signal.reason })
}

/** The error for a call that may or may not have been carried out. */
export function outcomeUnknown(operation: string | undefined, cause: unknown): CasinoError {
  const status = isCasinoError(cause) ? cause.status : undefined
  const detail = 'the call may have arrived; check before a new try'
  return new CasinoError('outcome-unknown', { operation, status, detail, cause })
}

/**
 * Makes a `write` that a player can't simply try again, such as a registration. A lost reply is
 * no failure: unless `confirm` finds the change made, it ends as `outcome-unknown`.
 */
export async function changeCall<Id extends string, Result>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'write' },
  { confirm, ...options }: ChangeCallOptions<Id, Result>,
): Promise<Result> {
  const epoch = client.session.getEpoch()
  return observed(client, operation, async () => {
    assertSendable(operation, options.signal)
    try {
      return await exchange(client, operation, options.fields ?? {}, { ...options, keyed: true })
    } catch (error) {
      if (!isReplyLost(error)) throw error
      const isOurs = client.session.getEpoch() === epoch
      const confirmed = isOurs ? await confirm?.().catch(() => undefined) : undefined
      if (confirmed) return confirmed.result
      throw outcomeUnknown(operation.id, error)
    }
  })
}

function isReplyLost(error: unknown): boolean {
  if (!isCasinoError(error)) return false
  // A gateway answers these when the back end behind it didn't.
  if (error.status === 502 || error.status === 504) return true
  if (error.kind === 'bad-response') return error.field === undefined
  return isCasinoError(error, 'network', 'timeout', 'offline')
}
