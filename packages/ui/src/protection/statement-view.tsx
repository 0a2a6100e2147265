'use client'

import { protectionMessages, useStatement, useTranslate } from '@casino/hooks'
import type { Statement, StatementDay, StatementOptions } from '@casino/sdk'
import { forwardRef, type ReactElement } from 'react'
import { flags } from '../controls/flags.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Time } from '../display/time.js'
import { EmptyState } from '../feedback/empty-state.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { type Column, Table } from '../records/table.js'
import { protectionLabels } from './messages.js'
import { StatementChart } from './statement-chart.js'

/** Props of `StatementView`. */
export type StatementViewProps = PartProps<'div', { period: StatementOptions }>

const sums = ['deposited', 'withdrawn', 'wagered', 'won', 'net'] as const

/** The member's money over a period: totals, a chart, and the same days as a table. */
export const StatementView = forwardRef<HTMLDivElement, StatementViewProps>(function StatementView(
  { period, ...props },
  ref,
) {
  const statement = useStatement(period)
  return (
    <Part
      as="div"
      data-part="statement-view"
      data-state={viewState(statement)}
      {...flags({ incomplete: statement.data?.complete === false })}
      {...props}
      ref={ref}
    >
      <QueryView query={statement} loading={<Skeleton count={2} />}>
        {(data) => <Sums statement={data} />}
      </QueryView>
    </Part>
  )
})

function Sums({ statement }: { statement: Statement }): ReactElement {
  const t = useTranslate(protectionLabels)
  const incomplete = useTranslate(protectionMessages)('protection.statement-incomplete')
  const active = statement.days.filter((day) => sums.some((sum) => day[sum] !== 0))
  const columns: Column<StatementDay>[] = [
    {
      label: t('ui.statement.day'),
      role: 'title',
      cell: ({ date }) => <Time value={date} dateOnly />,
    },
    ...sums.map(
      (sum): Column<StatementDay> => ({
        label: t(`ui.statement.${sum}`),
        role: sum === 'net' ? 'figure' : undefined,
        numeric: true,
        cell: (day) => <Amount value={day[sum]} signed={sum === 'net'} />,
      }),
    ),
  ]
  return (
    <>
      {!statement.complete && <Notice tone="warning">{incomplete}</Notice>}
      <Facts
        layout="tiles"
        facts={sums.map((sum) => ({
          label: t(`ui.statement.${sum}`),
          value: <Amount value={statement[sum]} signed={sum === 'net'} />,
        }))}
      />
      {active.length === 0 && statement.complete && (
        <EmptyState title={t('ui.statement.empty')}>{t('ui.statement.empty-text')}</EmptyState>
      )}
      {active.length > 0 && (
        <>
          <StatementChart days={statement.days} />
          <details data-part="statement-table">
            <summary>{t('ui.statement.table')}</summary>
            <Table caption={t('ui.statement.chart')} columns={columns} rows={active} />
          </details>
        </>
      )}
    </>
  )
}
