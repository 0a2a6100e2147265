import type { Member } from '../state/member.js'
import type { Deposit } from '../state/records.js'
import type { Wire } from '../state/wire.js'
import type { LABELS } from './labels.js'

/** A deposit, withdrawal, bonus or fee, as the order center lists it. */
export type Order = Pick<Deposit, 'orderNumber' | 'amount' | 'status' | 'at'> & {
  type: Wire['OrderType']
  label?: keyof typeof LABELS
  /** The deposit that earned a bonus, or the withdrawal that was charged a fee. */
  parent?: Pick<Deposit, 'orderNumber' | 'amount'>
}

function bonusesOf({ entries }: Member): Order[] {
  return entries
    .filter(({ kind }) => kind === 'bonus')
    .map(({ id, amount, at, source, orderNumber, basis = 0 }) => ({
      type: 'bonus',
      orderNumber: `P${String(id).padStart(6, '0')}`,
      amount,
      status: 'completed',
      at,
      label: source,
      parent: orderNumber ? { orderNumber, amount: basis } : undefined,
    }))
}

// A fee is charged when the withdrawal is paid: a refused one is refunded in full.
function feesOf({ withdrawals }: Member): Order[] {
  return withdrawals
    .filter(({ status }) => status === 'completed')
    .flatMap((parent) =>
      (['general', 'mandatory'] as const).map(
        (label, index): Order => ({
          type: 'fee',
          orderNumber: `${parent.orderNumber}-${index + 1}`,
          amount: parent[`${label}Fee`],
          status: 'completed',
          at: parent.at,
          label,
          parent,
        }),
      ),
    )
    .filter(({ amount }) => amount > 0)
}

/** All of a member's orders. */
export function ordersOf(member: Member): Order[] {
  return [
    ...member.deposits.map((deposit): Order => ({ ...deposit, type: 'recharge' })),
    ...member.withdrawals.map((withdrawal): Order => ({ ...withdrawal, type: 'withdraw' })),
    ...bonusesOf(member),
    ...feesOf(member),
  ]
}
