import type { ReactElement } from 'react'
import { TransferRecords } from './transfer-records.js'

/** The member's withdrawals. */
export default function WithdrawalsPage(): ReactElement {
  return <TransferRecords kind="withdrawal" />
}
