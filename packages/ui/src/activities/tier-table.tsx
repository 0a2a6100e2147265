'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import { type RechargeTier, rechargeTiers } from '@casino/sdk'
import { Medal } from 'lucide-react'
import { forwardRef } from 'react'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { type Column, Table } from '../records/table.js'
import { activitiesLabels } from './messages.js'

/** Props of `TierTable`. */
export type TierTableProps = PartProps<
  'div',
  {
    /** Defaults to the SDK's `rechargeTiers`. A tier with another id goes by that id. */
    tiers?: readonly RechargeTier[]
  }
>

/** The tiers of the recharge promotion. A gift is a range: where in it, only the server knows. */
export const TierTable = forwardRef<HTMLDivElement, TierTableProps>(function TierTable(
  { tiers = rechargeTiers, ...props },
  ref,
) {
  const t = useTranslate(activitiesLabels)
  const { amount, percent } = useFormat()
  const range = (from: string, to: string): string =>
    from === to ? from : t('ui.tiers.range', { from, to })

  const columns: Column<RechargeTier>[] = [
    {
      label: t('ui.tiers.tier'),
      role: 'title',
      cell({ id }) {
        const known = rechargeTiers.find((tier) => tier.id === id)
        return (
          <span data-part="tier-name" data-tier={id}>
            <Icon name="medal" glyph={Medal} />
            {known ? t(`ui.tiers.${known.id}`) : id}
          </span>
        )
      },
    },
    {
      label: t('ui.tiers.total'),
      role: 'meta',
      cell: ({ min, max }) => range(amount(min), amount(max)),
    },
    {
      label: t('ui.tiers.gift'),
      role: 'figure',
      numeric: true,
      cell: (tier) => range(percent(tier.minBasisPoints), percent(tier.maxBasisPoints)),
    },
  ]

  return (
    <Part as="div" data-part="tier-table" {...props} ref={ref}>
      <Table
        caption={t('ui.tiers')}
        columns={columns}
        rows={[...tiers].sort((a, b) => a.min - b.min)}
      />
      <p data-part="activity-hint">{t('ui.tiers.note')}</p>
    </Part>
  )
})
