import { isRecord } from '../wire/is-record.js'
import { type CallOptions, forgetMemberRequest, readReply } from './call.js'
import type { CasinoClient } from './create-casino-client.js'
import { CasinoError, isCasinoError } from './error.js'
import { once } from './once.js'
import type { Operation, OperationId } from './operation.js'
import { prepare } from './send.js'
import { isOffline } from './transport.js'

type MoneyCallOptions<Id extends OperationId, Result> = Omit<
  CallOptions<Id, Result>,
  'refusalIsAnswer'
> & {
  /** Runs around the one real send, however many identical calls join it. */
  around?: (send: () => Promise<Result>) => Promise<Result>
}

/**
 * Makes a call that can move money. It goes out at most once, and ends in one of three ways: the
 * server's word of success, a clear refusal, or `outcome-unknown`.
 */
export async function moneyCall<Id extends OperationId, Result>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'money' },
  options: MoneyCallOptions<Id, Result>,
): Promise<Result> {
  const { fields = {}, signal, around = (send) => send() } = options
  const { id } = operation

  return once(client, [id, fields], async () => {
    if (isOffline()) throw new CasinoError('offline', { operation: id })
    if (signal?.aborted) throw new CasinoError('network', { operation: id, cause: signal.reason })
    const send = prepare(client, operation, fields, options)

    return around(async () => {
      try {
        const body = await send()
        if (confirmsSuccess(body)) return readReply(operation, options.reply, body)
        throw new CasinoError('bad-response', { operation: id, detail: 'no word of success' })
      } catch (cause) {
        if (isClearRefusal(cause)) throw cause
        const status = isCasinoError(cause) ? cause.status : undefined
        const detail = 'the call may have arrived; check the records before a new try'
        throw new CasinoError('outcome-unknown', { operation: id, status, detail, cause })
      } finally {
        forgetMemberRequest(client)
      }
    })
  })
}

function confirmsSuccess(body: unknown): boolean {
  if (!isRecord(body)) return false
  return body.status === undefined ? String(body.code) === '200' : body.status === 'success'
}

function isClearRefusal(error: unknown): boolean {
  return (
    isCasinoError(error) &&
    (error.status ?? 500) < 500 &&
    !['bad-response', 'timeout'].includes(error.kind)
  )
}
