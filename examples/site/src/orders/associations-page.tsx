import { Card, OrderAssociationList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { OrdersPage } from './orders-page.js'

/** Which bonus or fee belongs to which order. */
export default function OrderAssociationsPage(): ReactElement {
  return (
    <OrdersPage name="associations">
      <Card>
        <OrderAssociationList {...useRecordParams()} />
      </Card>
    </OrdersPage>
  )
}
