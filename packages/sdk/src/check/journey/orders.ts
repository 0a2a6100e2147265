import { formatAmount } from '../../values/format-amount.js'
import { listTransfers, type Transfer, type TransferKind } from '../../wallet/transfer.js'
import { contractStatuses, type TransferStatus } from '../../wallet/transfer-status.js'
import { learnRead } from '../learn/learn-reads.js'
import { columnOf } from '../learn/samples.js'
import { evidentMeaning, statusLists } from '../learn/statuses.js'
import { dialectIn, mappingOf, remapped } from '../learn/study.js'
import { isUnitOpen, learnAmounts } from '../learn/units.js'
import { saysCents } from '../learn/words.js'
import { Halt, type Journey, waitFor } from './journey.js'
import { type Deed, perform } from './perform.js'

/** A record, with its status and time as the server writes them. */
export type Order = Transfer & { code: string; written: unknown }

/** The newest records, read anew. */
export async function ordersOf(journey: Journey, kind: TransferKind): Promise<Order[]> {
  const id = statusLists[kind]
  journey.connection.forget()
  await learnRead(journey, id)
  await learnAmounts({ ...journey, ask: undefined })
  const { items } = await listTransfers(journey.connection.client(journey.draft.adapter()), kind)
  const [numbers = [], codes, times] = ['bill_no', 'status', 'created_at'].map((field) =>
    columnOf(journey, id, field),
  )
  return items.map((item) => {
    const row = numbers.map(String).indexOf(item.orderNumber)
    return { ...item, code: String(codes?.[row]), written: times?.[row] }
  })
}

/** Notes what an order's status was seen to mean. */
export function noteStatus(
  { draft }: Journey,
  kind: TransferKind,
  { code }: Order,
  seen: TransferStatus,
  ground: string,
): void {
  const evident = evidentMeaning(code, kind)
  const value =
    seen === 'failed' && (evident === 'cancelled' || evident === 'expired') ? evident : seen
  const contract: Partial<Record<string, string>> = contractStatuses[kind]
  const isMinor = contract[code] === value && draft.given.statuses?.[kind] === undefined
  draft.put({ path: ['statuses', kind, code], value, mark: 'seen', ground, isMinor })
}

/** Waits until an order has left the status that it had, for one that isn't known as pending. */
export function changeOf(
  journey: Journey,
  kind: TransferKind,
  order: Order,
): Promise<Order | undefined> {
  return waitFor(journey, async () =>
    (await ordersOf(journey, kind)).find(
      ({ orderNumber, code }) =>
        orderNumber === order.orderNumber &&
        code !== order.code &&
        evidentMeaning(code, kind) !== 'pending',
    ),
  )
}

/**
 * Makes an order, and checks its amount in the records. The amount goes out in reais, which can only
 * be too little, unless the field's name or an earlier order says cents, or reais have just failed.
 */
export async function placeOrder<Result>(
  journey: Journey,
  kind: TransferKind,
  amount: number,
  act: Deed<Result>['act'],
): Promise<{ order: Order; result: Result }> {
  const { draft, provenUnits } = journey
  const [id, list] = [
    kind === 'deposit' ? 'createDeposit' : 'submitWithdrawal',
    statusLists[kind],
  ] as const
  const mapping = (): ReturnType<typeof mappingOf> =>
    mappingOf(journey, id, 'requestFields', 'money')
  const readsCents = (): boolean =>
    (mappingOf(journey, list, 'responseFields', 'money').unit ??
      dialectIn(journey, list).units?.amounts) === 'cents'
  let unit = provenUnits.get(kind) ?? 'reais'

  function tryCents(): boolean {
    if (unit === 'cents' || provenUnits.has(kind) || !readsCents()) return false
    unit = 'cents'
    return true
  }
  function prepare(): void {
    if (saysCents(mapping().name ?? '')) unit = 'cents'
    if (unit === (mapping().unit ?? dialectIn(journey, id).units?.amounts ?? 'reais')) return
    const { path, value } = remapped(journey, [id, 'requestFields', 'money'], { unit })
    draft.tryOut(path, value)
  }
  // That the server took an amount doesn't prove its unit. Reais are the safe side.
  function doubtUnit(): void {
    const line = remapped(journey, [id, 'requestFields', 'money'], { unit: 'reais' })
    draft.drop(line.path)
    draft.put({ ...line, mark: 'unsure', ground: 'no record bore out the amount that was sent' })
  }
  function dropOwnUnit(): void {
    const { name } = mapping()
    const path = ['operations', id, 'requestFields', 'money']
    draft.drop(path)
    if (name) draft.put({ path, value: name, mark: 'seen', ground: 'the server took it so' })
  }

  for (;;) {
    const known = (await ordersOf(journey, kind)).map(({ orderNumber }) => orderNumber)
    const result = await perform(journey, id, { act, prepare, otherwise: tryCents })
    const find = async (): Promise<Order | undefined> =>
      (await ordersOf(journey, kind)).find(({ orderNumber }) => !known.includes(orderNumber))
    let order = await waitFor(journey, find)
    if (!order) {
      doubtUnit()
      throw new Halt(`${id} went through, but ${list} has no new row.`)
    }
    const ground = 'the record of a known amount'
    if (order.amount === amount * 100 && !readsCents()) {
      draft.put({
        ...remapped(journey, [list, 'responseFields', 'money'], { unit: 'cents' }),
        mark: 'seen',
        ground,
      })
      order = (await find()) ?? order
    }
    if (order.amount === amount) {
      provenUnits.set(kind, unit)
      // The record only repeats the number. What it counts is for `units.amounts` to say.
      if (unit === 'cents' && isUnitOpen(journey)) dropOwnUnit()
      for (const [call, side] of [
        [id, 'requestFields'],
        [list, 'responseFields'],
      ] as const) {
        const path = ['operations', call, side, 'money']
        if (draft.at(...path)) draft.put({ path, value: draft.at(...path), mark: 'seen', ground })
      }
      return { order, result }
    }
    if (order.amount < amount && tryCents()) continue
    doubtUnit()
    throw new Halt(
      `${formatAmount(amount)} was sent, but the record says ${formatAmount(order.amount)}. Check the name and unit of money in ${id} and ${list}.`,
    )
  }
}
