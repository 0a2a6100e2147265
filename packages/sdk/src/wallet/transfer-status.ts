import { translated } from '../wire/translated.js'

/** `pending` awaits payment or review. `unknown` is any status that the contract doesn't list. */
export type TransferStatus = 'pending' | 'completed' | 'failed' | 'unknown'

/** Each status by its wire code. */
export const wireStatuses = { pending: 1, completed: 2, failed: 3 } as const

/** Reads the status of a transfer or an order. */
export const transferStatus = translated<TransferStatus>({
  1: 'pending',
  2: 'completed',
  3: 'failed',
})
