import { Card, FeeList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { OrdersPage } from './orders-page.js'

/** The fees that the member paid. */
export default function FeesPage(): ReactElement {
  return (
    <OrdersPage name="fees">
      <Card>
        <FeeList {...useRecordParams()} />
      </Card>
    </OrdersPage>
  )
}
