'use client'

import { useFormat, useGameLabels, useRebateDetails, useTranslate } from '@casino/hooks'
import type { RebateDetail } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Amount } from '../display/amount.js'
import { QueryView } from '../feedback/query-view.js'
import { type Column, Table } from '../records/table.js'
import { uiGamesMessages } from './messages.js'

/** What each provider and category added to one rebate. */
export function RebateDetails({ rebateId }: { rebateId: string }): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const labels = useGameLabels()
  const format = useFormat()
  const details = useRebateDetails({ rebateId })
  const columns: Column<RebateDetail>[] = [
    { label: t('ui.bet.provider'), role: 'title', cell: (row) => row.providerName ?? '–' },
    {
      label: t('ui.bet.category'),
      role: 'meta',
      cell: ({ category }) => (category ? labels.category(category) : '–'),
    },
    { label: t('ui.bet.valid-amount'), cell: (row) => <Amount value={row.wagered} /> },
    {
      label: t('ui.rebate.rate'),
      role: 'status',
      cell: ({ rateBasisPoints: rate }) => (rate === undefined ? '–' : format.percent(rate)),
    },
    { label: t('ui.rebate.amount'), role: 'figure', cell: (row) => <Amount value={row.amount} /> },
  ]
  return (
    <QueryView query={details} empty={<p>{t('ui.rebate.details-empty')}</p>}>
      {(rows) => <Table caption={t('ui.rebate.details')} columns={columns} rows={rows} />}
    </QueryView>
  )
}
