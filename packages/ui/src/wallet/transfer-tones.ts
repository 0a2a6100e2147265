import type { TransferStatus } from '@casino/sdk'
import type { Tone } from '../display/badge.js'

/** The tone of each status that an order can have. */
export const transferTones: Record<TransferStatus, Tone> = {
  pending: 'warning',
  completed: 'success',
  failed: 'danger',
  expired: 'neutral',
  cancelled: 'neutral',
  unknown: 'neutral',
}
