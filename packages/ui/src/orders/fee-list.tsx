'use client'

import { ordersMessages, useFees, useFormat, useTranslate } from '@casino/hooks'
import type { Fee } from '@casino/sdk'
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

/** Props of `FeeList`. */
export type FeeListProps = PartProps<'div', RecordViewProps>

/** The fees that the member paid, each with its order and rate. */
export const FeeList = forwardRef<HTMLDivElement, FeeListProps>(function FeeList(
  { view, onViewChange, ...props },
  ref,
) {
  const t = useTranslate(uiOrdersMessages)
  const typeName = useTranslate(ordersMessages)
  const viewing = useRecordView({ view, onViewChange })
  const query = useFees(toRecordFilter(viewing.view))
  const { time, order, orderAmount, amount } = useOrderColumns()
  const format = useFormat()

  const columns: Column<Fee>[] = [
    {
      label: t('ui.orders.type'),
      role: 'title',
      cell: ({ type }) => (type ? t(`ui.fees.${type}`) : typeName('orders.type.fee')),
    },
    time,
    order,
    orderAmount,
    {
      label: t('ui.fees.rate'),
      numeric: true,
      cell: ({ rateBasisPoints: rate }) => (rate === undefined ? '–' : format.percent(rate)),
    },
    amount,
  ]

  return (
    <Part as="div" data-part="fee-list" data-state={viewState(query)} {...props} ref={ref}>
      <RecordFilters {...viewing} />
      <RecordList
        {...viewing}
        query={query}
        caption={t('ui.fees.list')}
        columns={columns}
        emptyText={t('ui.fees.list-empty')}
      />
    </Part>
  )
})
