'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { AgencyTotals as Totals } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { uiAgencyMessages } from './messages.js'

/** What the member has earned as an inviter. A figure that isn't known shows as a dash. */
export function AgencyTotals({ totals = {} }: { totals?: Totals }): ReactElement {
  const t = useTranslate(uiAgencyMessages)
  const format = useFormat()
  const { directReward, indirectReward, invited } = totals
  return (
    <Facts
      layout="tiles"
      facts={[
        { label: t('ui.agency.total.direct'), value: <Amount value={directReward} /> },
        { label: t('ui.agency.total.indirect'), value: <Amount value={indirectReward} /> },
        {
          label: t('ui.agency.total.invited'),
          value: invited === undefined ? '–' : format.number(invited),
        },
      ]}
    />
  )
}
