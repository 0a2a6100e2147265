import { translated } from '../wire/translated.js'

/** What an order does. A deposit and a bonus add to the balance; the others take from it. */
export type OrderType = 'deposit' | 'withdrawal' | 'bonus' | 'fee'

/** Each type by its wire name. */
export const wireOrderTypes = {
  deposit: 'recharge',
  withdrawal: 'withdraw',
  bonus: 'bonus',
  fee: 'fee',
} as const

/** Reads an order's type. */
export const orderType = translated<OrderType>({
  recharge: 'deposit',
  withdraw: 'withdrawal',
  bonus: 'bonus',
  fee: 'fee',
})
