import * as z from 'zod/mini'
import { signInChanged, withMember } from '../auth/with-member.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { once } from '../client/once.js'
import type { ActionOptions } from '../client/operation.js'
import { storageKeys } from '../client/storage.js'
import { defineStoredValue } from '../client/stored-value.js'
import { safeUrl } from '../values/safe-url.js'
import { count } from '../wire/scalars.js'
import {
  type CreateDepositParameters,
  type CreatedDeposit,
  createDeposit,
} from './create-deposit.js'
import { listDeposits } from './list-deposits.js'
import type { Transfer } from './transfer.js'

/** The deposit that `startDeposit` last began. */
export type StartedDeposit = CreatedDeposit & {
  amount: number
  /** Its row in the records, once that can be told from the others. */
  record?: Transfer
}

const started = defineStoredValue(
  storageKeys.startedDeposit,
  1,
  z.object({
    memberId: z.string(),
    amount: count,
    knownOrders: z.optional(z.array(z.string())),
    payUrl: z.optional(z.string()),
    message: z.optional(z.string()),
  }),
)

/**
 * `createDeposit`, for a page that will follow the payment. The server names no order, so this
 * notes the deposits that exist beforehand; `getStartedDeposit` then finds the new one.
 */
export async function startDeposit(
  client: CasinoClient,
  { amount, method, signal }: CreateDepositParameters,
): Promise<CreatedDeposit> {
  const epoch = client.session.getEpoch()
  return once(client, ['startDeposit', amount, method.id], () =>
    withMember(client, async ({ id: memberId }) => {
      // Without the list the deposit can't be followed, but it can still be made.
      const before = await listDeposits(client, { signal }).catch(() => undefined)
      if (client.session.getEpoch() !== epoch) throw signInChanged()

      started.write(client.storage, undefined)
      const created = await createDeposit(client, { amount, method, signal })
      if (client.session.getEpoch() === epoch) {
        const knownOrders = before?.items.map(({ orderNumber }) => orderNumber)
        started.write(client.storage, { memberId, amount, knownOrders, ...created })
      }
      return created
    }),
  )
}

/** Looks up the deposit that this member last started here, or gives `null` if there is none. */
export async function getStartedDeposit(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<StartedDeposit | null> {
  return withMember(client, async ({ id }) => {
    const note = started.read(client.storage)
    if (note?.memberId !== id) return null

    const { amount, knownOrders, payUrl, message } = note
    const rows = knownOrders ? (await listDeposits(client, { signal })).items : []
    const record = rows.findLast(
      (row) => row.amount === amount && !knownOrders?.includes(row.orderNumber),
    )
    return { amount, payUrl: safeUrl(payUrl), message, record }
  })
}
