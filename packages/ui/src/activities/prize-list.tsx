'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { Prize } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Heading } from '../controls/heading.js'
import { uiActivitiesMessages } from './messages.js'
import { usePrizeLabel } from './use-prize-label.js'

/** A wheel's prizes as text, each with its chance where the server gives it. */
export function PrizeList({ prizes }: { prizes: readonly Prize[] }): ReactElement {
  const t = useTranslate(uiActivitiesMessages)
  const format = useFormat()
  const labelOf = usePrizeLabel()
  return (
    <div data-part="prizes">
      <Heading level={3} data-part="activity-heading">
        {t('ui.wheel.prizes')}
      </Heading>
      <ul data-part="prize-list">
        {prizes.map((prize) => (
          <li data-part="prize" key={prize.id}>
            <strong>{labelOf(prize)}</strong>{' '}
            {prize.chanceBasisPoints !== undefined && (
              <span data-part="activity-hint">
                {t('ui.wheel.chance', { chance: format.percent(prize.chanceBasisPoints) })}
              </span>
            )}
          </li>
        ))}
      </ul>
      <p data-part="activity-hint">{t('ui.wheel.slices')}</p>
    </div>
  )
}
