'use client'

import { useTranslate } from '@casino/hooks'
import { Amount } from '../display/amount.js'
import { Time } from '../display/time.js'
import type { Column } from '../records/table.js'
import { uiOrdersMessages } from './messages.js'

type Row = { orderNumber: string; amount: number; orderAmount?: number; createdAt: string }

/** The columns that the three lists of the order center share. */
export function useOrderColumns(): Record<
  'time' | 'order' | 'orderAmount' | 'amount',
  Column<Row>
> {
  const t = useTranslate(uiOrdersMessages)
  return {
    time: {
      label: t('ui.orders.time'),
      role: 'meta',
      cell: (row) => <Time value={row.createdAt} />,
    },
    order: { label: t('ui.orders.order'), cell: (row) => row.orderNumber },
    orderAmount: {
      label: t('ui.orders.order-amount'),
      numeric: true,
      cell: (row) => <Amount value={row.orderAmount} />,
    },
    // No sign: a fee is part of its withdrawal, and two minus signs would count it twice.
    amount: {
      label: t('ui.orders.amount'),
      role: 'figure',
      numeric: true,
      cell: (row) => <Amount value={row.amount} />,
    },
  }
}
