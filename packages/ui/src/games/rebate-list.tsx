'use client'

import { useCasinoClient, useFormat, useRebates, useTranslate } from '@casino/hooks'
import { hasOperation, type Rebate, type RebateTotals } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Badge } from '../display/badge.js'
import { type Fact, Facts } from '../display/facts.js'
import { Time } from '../display/time.js'
import { viewState } from '../feedback/query-view.js'
import { RecordFilters } from '../records/record-filters.js'
import { RecordList } from '../records/record-list.js'
import { type RecordListProps, toDayFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { uiGamesMessages } from './messages.js'
import { RebateDetails } from './rebate-details.js'

/** Props of `RebateList`. */
export type RebateListProps = PartProps<'div', RecordListProps>

/** What the member's bets gave back, day by day, with totals and each day's details. */
export const RebateList = forwardRef<HTMLDivElement, RebateListProps>(function RebateList(
  { view, onViewChange, emptyAction, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  const hasDetails = hasOperation(useCasinoClient(), 'listRebateDetails')
  const viewing = useRecordView({ view, onViewChange })
  const rebates = useRebates(toDayFilter(viewing.view))

  const sums = ({ wagered, amount }: RebateTotals = {}): Fact[] => [
    { label: t('ui.bet.valid-amount'), value: <Amount value={wagered} /> },
    { label: t('ui.rebate.amount'), value: <Amount value={amount} />, emphasized: true },
  ]
  const columns: Column<Rebate>[] = [
    {
      label: t('ui.bet.time'),
      role: 'title',
      cell: (row) => <Time value={row.date} dateOnly />,
    },
    {
      label: t('ui.bet.valid-amount'),
      numeric: true,
      cell: (row) => <Amount value={row.wagered} />,
    },
    {
      label: t('ui.rebate.amount'),
      role: 'figure',
      numeric: true,
      cell: (row) => <Amount value={row.amount} />,
    },
    {
      label: t('ui.rebate.status'),
      cell: ({ isPaid }) => (
        <Badge tone={isPaid ? 'success' : 'warning'}>
          {t(isPaid ? 'ui.rebate.paid' : 'ui.rebate.accruing')}
        </Badge>
      ),
    },
  ]

  return (
    <Part as="div" data-part="rebate-list" data-state={viewState(rebates)} {...props} ref={ref}>
      <RecordFilters {...viewing} />
      <Facts
        layout="tiles"
        facts={sums(rebates.isPlaceholderData ? undefined : rebates.data?.totals)}
      />
      <RecordList
        {...viewing}
        query={rebates}
        caption={t('ui.rebate.list')}
        columns={columns}
        rowName={(row) => `${format.date(row.date)} (${row.id})`}
        details={(row) => (
          <>
            <Facts layout="tiles" facts={sums(row)} />
            {hasDetails && <RebateDetails rebateId={row.id} />}
          </>
        )}
        emptyText={t('ui.rebate.list-empty')}
        emptyAction={emptyAction}
      />
    </Part>
  )
})
