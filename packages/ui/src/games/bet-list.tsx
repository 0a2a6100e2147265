'use client'

import { useBets, useGameLabels, useTranslate } from '@casino/hooks'
import type { Bet } from '@casino/sdk'
import { forwardRef, type ReactNode } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Badge } from '../display/badge.js'
import { Facts } from '../display/facts.js'
import { Time } from '../display/time.js'
import { viewState } from '../feedback/query-view.js'
import { RecordFilters } from '../records/record-filters.js'
import { RecordList } from '../records/record-list.js'
import { type RecordListProps, toRecordFilter } from '../records/record-view.js'
import type { Column } from '../records/table.js'
import { useRecordView } from '../records/use-record-view.js'
import { uiGamesMessages } from './messages.js'

/** Props of `BetList`. */
export type BetListProps = PartProps<'div', RecordListProps>

/** The member's bets, with a date filter, the period's totals and details. */
export const BetList = forwardRef<HTMLDivElement, BetListProps>(function BetList(
  { view, onViewChange, emptyAction, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const labels = useGameLabels()
  const viewing = useRecordView({ view, onViewChange })
  const bets = useBets(toRecordFilter(viewing.view))
  // While another period loads, the placeholder's totals belong to the previous one.
  const totals = bets.isPlaceholderData ? undefined : bets.data?.totals

  const columns: Column<Bet>[] = [
    { label: t('ui.bet.game'), role: 'title', cell: (bet) => bet.gameName ?? '–' },
    { label: t('ui.bet.time'), role: 'meta', cell: (bet) => <Time value={bet.createdAt} /> },
    { label: t('ui.bet.provider'), role: 'status', cell: (bet) => bet.providerName ?? '–' },
    { label: t('ui.bet.amount'), numeric: true, cell: (bet) => <Amount value={bet.amount} /> },
    {
      label: t('ui.bet.net'),
      role: 'figure',
      numeric: true,
      cell: ({ status, net }) =>
        status === 'settled' ? (
          <Amount value={net} signed />
        ) : (
          <Badge tone={status === 'unknown' ? 'warning' : 'neutral'}>
            {t(`ui.bet.status.${status}`)}
          </Badge>
        ),
    },
  ]

  function details(bet: Bet): ReactNode {
    const shown = columns.map(({ label, cell }) => ({ label, value: cell(bet) }))
    const facts = [
      { label: t('ui.bet.id'), value: bet.id },
      { label: t('ui.bet.category'), value: bet.category && labels.category(bet.category) },
      ...shown.slice(0, -1),
      { label: t('ui.bet.payout'), value: <Amount value={bet.payout} /> },
      ...shown.slice(-1),
    ]
    return <Facts facts={facts} />
  }

  return (
    <Part as="div" data-part="bet-list" data-state={viewState(bets)} {...props} ref={ref}>
      <RecordFilters {...viewing} />
      <Facts
        layout="tiles"
        facts={(['amount', 'payout', 'net'] as const).map((name) => ({
          label: t(`ui.bet.${name}`),
          value: <Amount value={totals?.[name]} signed={name === 'net'} />,
        }))}
      />
      <RecordList
        {...viewing}
        query={bets}
        caption={t('ui.bet.list')}
        columns={columns}
        rowName={(bet) => bet.id}
        details={details}
        emptyText={t('ui.bet.list-empty')}
        emptyAction={emptyAction}
      />
    </Part>
  )
})
