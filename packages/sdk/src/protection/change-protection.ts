import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { FieldsOf, Operation, WriteOptions } from '../client/operation.js'
import { loose } from '../wire/reader.js'
import { getProtection } from './get-protection.js'
import { type Protection, protectionReply } from './protection.js'

type Change = 'setLimit' | 'removeLimit' | 'pauseAccount' | 'selfExclude'

/**
 * Sends a change to the member's protection. It stands even if the reply doesn't say what holds
 * now; and if the reply is lost, `holds` says whether the server has it.
 */
export async function changeProtection<Id extends Change>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'write' },
  options: WriteOptions & { fields: FieldsOf<Id>; holds(now: Protection): boolean },
): Promise<Protection | undefined> {
  const { fields, signal, extra, holds } = options
  async function confirm(): Promise<{ result: Protection } | undefined> {
    const result = await getProtection(client, { signal })
    return holds(result) ? { result } : undefined
  }
  return changeCall(client, operation, {
    fields,
    reply: loose(protectionReply),
    signal,
    extra,
    confirm,
  })
}

/** Whether a break holds for about `days` from now or, without them, for good. */
export function isRestrictedFor(
  { clock }: CasinoClient,
  { restriction }: Protection,
  days = Number.POSITIVE_INFINITY,
): boolean {
  if (!restriction?.endsAt) return restriction !== undefined
  const daysLeft = (Date.parse(restriction.endsAt) - clock.now()) / 86_400_000
  return daysLeft > days - 0.1
}
