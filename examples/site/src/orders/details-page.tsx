import { Card, OrderList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { OrdersPage } from './orders-page.js'

/** Every order, with the four totals. */
export default function OrderDetailsPage(): ReactElement {
  return (
    <OrdersPage name="details">
      <Card>
        <OrderList {...useRecordParams()} />
      </Card>
    </OrdersPage>
  )
}
