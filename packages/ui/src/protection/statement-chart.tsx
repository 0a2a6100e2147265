'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { StatementDay } from '@casino/sdk'
import type { ReactElement } from 'react'
import { uiProtectionMessages } from './messages.js'

const HALF_HEIGHT = 50

/** A bar a day, up for a gain and down for a loss, both on one scale. */
export function StatementChart({ days }: { days: readonly StatementDay[] }): ReactElement {
  const t = useTranslate(uiProtectionMessages)
  const format = useFormat()
  const largest = Math.max(1, ...days.map(({ net }) => Math.abs(net)))
  const ends = [days[0], days.at(-1)].map((day) => day && format.date(day.date))
  return (
    <figure data-part="statement-chart">
      <figcaption data-part="field-label">{t('ui.statement.chart')}</figcaption>
      <svg
        aria-hidden
        width="100%"
        height={120}
        viewBox={`0 ${-HALF_HEIGHT} ${days.length} ${2 * HALF_HEIGHT}`}
        preserveAspectRatio="none"
      >
        <rect data-part="statement-axis" y={-0.4} width={days.length} height={0.8} />
        {days.map(({ date, net }, index) => {
          const height = net === 0 ? 0 : Math.max(1.5, (Math.abs(net) / largest) * HALF_HEIGHT)
          return (
            <rect
              data-part="statement-bar"
              data-sign={net < 0 ? 'negative' : 'positive'}
              key={date}
              x={index + 0.15}
              y={net < 0 ? 0 : -height}
              width={0.7}
              height={height}
            >
              <title>{`${format.date(date)}: ${format.amount(net, { sign: true })}`}</title>
            </rect>
          )
        })}
      </svg>
      <div data-part="statement-range">
        <span>{ends[0]}</span> <span>{ends[1]}</span>
      </div>
    </figure>
  )
}
