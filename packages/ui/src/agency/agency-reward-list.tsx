'use client'

import { useAgencyRewards, useTranslate } from '@casino/hooks'
import type { AgencyReward } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { viewState } from '../feedback/query-view.js'
import { RecordFilters } from '../records/record-filters.js'
import { RecordList } from '../records/record-list.js'
import { type RecordListProps, toRecordFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { AgencyTotals } from './agency-totals.js'
import { uiAgencyMessages } from './messages.js'
import { useInviteeColumns } from './use-invitee-columns.js'

/** Props of `AgencyRewardList`. */
export type AgencyRewardListProps = PartProps<'div', RecordListProps>

/** The member's direct and indirect rewards, with the totals of the period. */
export const AgencyRewardList = forwardRef<HTMLDivElement, AgencyRewardListProps>(
  function AgencyRewardList({ view, onViewChange, emptyAction, ...props }, ref) {
    const t = useTranslate(uiAgencyMessages)
    const viewing = useRecordView({ view, onViewChange })
    const query = useAgencyRewards(toRecordFilter(viewing.view))
    const { invitee, time, relation } = useInviteeColumns()

    const columns: Column<AgencyReward>[] = [
      invitee,
      time,
      {
        label: t('ui.agency-rewards.source'),
        cell: ({ source }) => (source ? t(`ui.agency-rewards.source.${source}`) : '–'),
      },
      relation,
      {
        label: t('ui.agency-rewards.amount'),
        role: 'figure',
        numeric: true,
        cell: (row) => <Amount value={row.amount} signed />,
      },
    ]

    return (
      <Part
        as="div"
        data-part="agency-reward-list"
        data-state={viewState(query)}
        {...props}
        ref={ref}
      >
        <RecordFilters {...viewing} />
        <AgencyTotals totals={query.isPlaceholderData ? undefined : query.data?.totals} />
        <RecordList
          {...viewing}
          query={query}
          caption={t('ui.agency-rewards.list')}
          columns={columns}
          emptyText={t('ui.agency-rewards.list-empty')}
          emptyAction={emptyAction}
        />
      </Part>
    )
  },
)
