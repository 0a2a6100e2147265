'use client'

import { useFormat, useReliefPayments, useTranslate, useVipRewards } from '@casino/hooks'
import type { ReliefPayment, VipReward } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Time } from '../display/time.js'
import { viewState } from '../feedback/query-view.js'
import { RecordFilters } from '../records/record-filters.js'
import { RecordList } from '../records/record-list.js'
import { type RecordListProps, toRecordFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { uiVipMessages } from './messages.js'

/** Props of `RewardList`. */
export type RewardListProps = PartProps<
  'div',
  RecordListProps & {
    kind: 'vip' | 'relief'
  }
>

type Row = VipReward & ReliefPayment

/** The VIP bonuses or the loss relief that the member was paid, with filters, pages and the total. */
export const RewardList = forwardRef<HTMLDivElement, RewardListProps>(function RewardList(
  { kind, view, onViewChange, emptyAction, ...props },
  ref,
) {
  const t = useTranslate(uiVipMessages)
  const { percent } = useFormat()
  const viewing = useRecordView({ view, onViewChange })
  const filter = toRecordFilter(viewing.view)
  const query = {
    vip: useVipRewards({ ...filter, query: { enabled: kind === 'vip' } }),
    relief: useReliefPayments({ ...filter, query: { enabled: kind === 'relief' } }),
  }[kind]

  const ownColumns: Record<typeof kind, Column<Row>[]> = {
    vip: [
      {
        label: t('ui.rewards.type'),
        role: 'meta',
        cell: ({ type }) => t(type ? `ui.vip.bonus.${type}` : 'ui.vip.bonus'),
      },
      {
        label: t('ui.vip.level'),
        role: 'status',
        cell: ({ level }) => (level === undefined ? '–' : t('ui.vip.name', { level })),
      },
    ],
    relief: [
      { label: t('ui.rewards.loss'), numeric: true, cell: ({ loss }) => <Amount value={loss} /> },
      {
        label: t('ui.rewards.rate'),
        numeric: true,
        cell: ({ rateBasisPoints: rate }) => (rate === undefined ? '–' : percent(rate)),
      },
    ],
  }
  const columns: Column<Row>[] = [
    { label: t('ui.rewards.time'), role: 'title', cell: (row) => <Time value={row.createdAt} /> },
    ...ownColumns[kind],
    {
      label: t('ui.rewards.amount'),
      role: 'figure',
      numeric: true,
      cell: (row) => <Amount value={row.amount} signed />,
    },
  ]
  const total = <Amount value={query.isPlaceholderData ? undefined : query.data?.totals?.amount} />

  return (
    <Part
      as="div"
      data-part="reward-list"
      data-kind={kind}
      data-state={viewState(query)}
      {...props}
      ref={ref}
    >
      <RecordFilters {...viewing} />
      <Facts layout="tiles" facts={[{ label: t('ui.rewards.total'), value: total }]} />
      <RecordList<Row>
        {...viewing}
        query={query}
        caption={t(`ui.rewards.${kind}`)}
        columns={columns}
        emptyText={t(`ui.rewards.${kind}-empty`)}
        emptyAction={emptyAction}
      />
    </Part>
  )
})
