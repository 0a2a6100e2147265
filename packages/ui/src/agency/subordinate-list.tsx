'use client'

import { agencyMessages, useInvitations, useTranslate } from '@casino/hooks'
import type { Invitation } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { viewState } from '../feedback/query-view.js'
import { RecordList } from '../records/record-list.js'
import { type RecordListProps, toRecordFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { AgencyTotals } from './agency-totals.js'
import { uiAgencyMessages } from './messages.js'
import { useInviteeColumns } from './use-invitee-columns.js'

/** Props of `SubordinateList`. */
export type SubordinateListProps = PartProps<'div', RecordListProps>

/** Who joined through the member, and what each has earned them. */
export const SubordinateList = forwardRef<HTMLDivElement, SubordinateListProps>(
  function SubordinateList({ view, onViewChange, emptyAction, ...props }, ref) {
    const t = useTranslate(uiAgencyMessages)
    const emptyTitle = useTranslate(agencyMessages)('agency.no-subordinates')
    const viewing = useRecordView({ view, onViewChange })
    const query = useInvitations(toRecordFilter(viewing.view))
    const { invitee, id, relation } = useInviteeColumns()

    const columns: Column<Invitation>[] = [
      invitee,
      { ...id, role: 'meta' },
      relation,
      {
        label: t('ui.subordinates.earned'),
        role: 'figure',
        numeric: true,
        cell: (row) => <Amount value={row.reward} />,
      },
    ]

    return (
      <Part
        as="div"
        data-part="subordinate-list"
        data-state={viewState(query)}
        {...props}
        ref={ref}
      >
        <AgencyTotals totals={query.data?.totals} />
        <RecordList
          {...viewing}
          query={query}
          caption={t('ui.subordinates.list')}
          columns={columns}
          emptyTitle={emptyTitle}
          emptyText={t('ui.subordinates.list-empty')}
          emptyAction={emptyAction}
        />
      </Part>
    )
  },
)
