import type { ReactElement } from 'react'
import { TransferRecords } from './transfer-records.js'

/** The member's deposits. */
export default function DepositsPage(): ReactElement {
  return <TransferRecords kind="deposit" />
}
