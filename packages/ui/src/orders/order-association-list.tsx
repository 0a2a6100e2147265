'use client'

import { ordersMessages, useOrderAssociations, useTranslate } from '@casino/hooks'
import type { OrderAssociation, OrderType } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { viewState } from '../feedback/query-view.js'
import { RecordFilters } from '../records/record-filters.js'
import { RecordList } from '../records/record-list.js'
import { type RecordViewProps, toRecordFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { uiOrdersMessages } from './messages.js'
import { useOrderColumns } from './use-order-columns.js'

/** Props of `OrderAssociationList`. */
export type OrderAssociationListProps = PartProps<'div', RecordViewProps>

/** Which bonus or fee belongs to which order. */
export const OrderAssociationList = forwardRef<HTMLDivElement, OrderAssociationListProps>(
  function OrderAssociationList({ view, onViewChange, ...props }, ref) {
    const t = useTranslate(uiOrdersMessages)
    const typeName = useTranslate(ordersMessages)
    const viewing = useRecordView({ view, onViewChange })
    const query = useOrderAssociations(toRecordFilter(viewing.view))
    const { time, order, orderAmount, amount } = useOrderColumns()
    const named = (type: OrderType | undefined): string =>
      type ? typeName(`orders.type.${type}`) : '–'

    const columns: Column<OrderAssociation>[] = [
      {
        label: t('ui.associations.item'),
        role: 'title',
        cell: (row) => row.description ?? named(row.type),
      },
      time,
      { label: t('ui.associations.origin'), cell: (row) => named(row.orderType) },
      order,
      orderAmount,
      amount,
    ]

    return (
      <Part
        as="div"
        data-part="order-association-list"
        data-state={viewState(query)}
        {...props}
        ref={ref}
      >
        <RecordFilters {...viewing} />
        <RecordList
          {...viewing}
          query={query}
          caption={t('ui.associations.list')}
          columns={columns}
          emptyText={t('ui.associations.list-empty')}
        />
      </Part>
    )
  },
)
