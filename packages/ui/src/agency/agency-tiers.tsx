'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { AgencyTier } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Amount } from '../display/amount.js'
import { type Column, Table } from '../records/table.js'
import { uiAgencyMessages } from './messages.js'

/** The commission rates, tier by tier. */
export function AgencyTiers({
  caption,
  tiers,
}: {
  caption: string
  tiers: readonly AgencyTier[]
}): ReactElement {
  const t = useTranslate(uiAgencyMessages)
  const format = useFormat()
  const rates = (['direct', 'indirect'] as const).map(
    (relation): Column<AgencyTier> => ({
      label: t(`ui.agency.relation.${relation}`),
      numeric: true,
      cell(tier) {
        const rate = tier[`${relation}BasisPoints`]
        return rate === undefined ? '–' : format.percent(rate)
      },
    }),
  )
  const columns: Column<AgencyTier>[] = [
    {
      label: t('ui.mechanism.level'),
      role: 'title',
      cell: ({ level }) => t('ui.mechanism.level-name', { level }),
    },
    { label: t('ui.mechanism.min'), numeric: true, cell: ({ min }) => <Amount value={min} /> },
    ...rates,
  ]
  return <Table caption={caption} columns={columns} rows={tiers} />
}
