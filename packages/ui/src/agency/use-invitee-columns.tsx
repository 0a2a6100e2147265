'use client'

import { useTranslate } from '@casino/hooks'
import type { AgencyReward } from '@casino/sdk'
import { Badge } from '../display/badge.js'
import { Time } from '../display/time.js'
import type { Column } from '../records/table.js'
import { uiAgencyMessages } from './messages.js'

type Row = Pick<AgencyReward, 'inviteeId' | 'inviteeAccount' | 'relation' | 'createdAt'>

/** The columns that the three lists of the agency center share. */
export function useInviteeColumns(): Record<'invitee' | 'id' | 'time' | 'relation', Column<Row>> {
  const t = useTranslate(uiAgencyMessages)
  return {
    invitee: {
      label: t('ui.agency.invitee'),
      role: 'title',
      cell: (row) => row.inviteeAccount ?? row.inviteeId ?? '–',
    },
    id: { label: t('ui.agency.invitee-id'), cell: (row) => row.inviteeId ?? '–' },
    time: {
      label: t('ui.agency.time'),
      role: 'meta',
      cell: (row) => <Time value={row.createdAt} />,
    },
    relation: {
      label: t('ui.agency.relation'),
      role: 'status',
      cell: ({ relation }) =>
        relation ? (
          <Badge data-relation={relation}>{t(`ui.agency.relation.${relation}`)}</Badge>
        ) : (
          '–'
        ),
    },
  }
}
