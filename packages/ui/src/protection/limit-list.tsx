'use client'

import {
  useErrorMessage,
  useFormat,
  useProtection,
  useProtectionEnabled,
  useRemoveLimit,
  useTranslate,
} from '@casino/hooks'
import type { Limit } from '@casino/sdk'
import { Gauge } from 'lucide-react'
import { forwardRef, type ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { protectionLabels } from './messages.js'
import { useMinutes } from './use-minutes.js'

/**
 * The member's limits: what is used, what changes when, and a way to ask for removal. It is hidden
 * unless the provider has `protection`.
 */
export const LimitList = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function LimitList(props, ref) {
    const t = useTranslate(protectionLabels)
    const limits = useProtection({ query: { select: (protection) => protection.limits } })
    if (!useProtectionEnabled())
      return <Part as="div" data-part="limit-list" hidden {...props} ref={ref} />

    const empty = (
      <EmptyState title={t('ui.limit.none')} icon={<Icon name="limit" glyph={Gauge} />}>
        {t('ui.limit.none-text')}
      </EmptyState>
    )
    return (
      <Part as="div" data-part="limit-list" data-state={viewState(limits)} {...props} ref={ref}>
        <QueryView query={limits} empty={empty}>
          {(items) => (
            <ul data-part="limit-list-items">
              {items.map((limit) => (
                <LimitItem key={`${limit.kind} ${limit.period}`} limit={limit} />
              ))}
            </ul>
          )}
        </QueryView>
      </Part>
    )
  },
)

function LimitItem({ limit }: { limit: Limit }): ReactElement {
  const { kind, period, value, used, resetsAt, pending } = limit
  const t = useTranslate(protectionLabels)
  const format = useFormat()
  const minutes = useMinutes()
  const errorMessage = useErrorMessage()
  const removal = useRemoveLimit()
  const figure = (amount: number): string =>
    kind === 'time' ? minutes(amount) : format.amount(amount)
  const name = `${t(`ui.limit.kind.${kind}`)} · ${t(`ui.limit.period.${period}`)}`
  const ending = pending && pending.value === undefined

  return (
    <li
      data-part="limit"
      data-kind={kind}
      {...flags({ reached: used !== undefined && used >= value })}
    >
      <div data-part="limit-header">
        <strong>{name}</strong>
        {!ending && (
          <Button
            variant="quiet"
            aria-label={`${t('ui.limit.remove')}: ${name}`}
            pending={removal.isPending}
            onClick={() => removal.mutate({ kind, period })}
          >
            {t('ui.limit.remove')}
          </Button>
        )}
      </div>
      {used !== undefined && (
        <progress data-part="limit-meter" aria-label={name} max={value} value={used} />
      )}
      <p data-part="limit-usage">
        {used === undefined
          ? figure(value)
          : t('ui.limit.usage', { used: figure(used), value: figure(value) })}
      </p>
      {resetsAt && (
        <p data-part="limit-reset">{t('ui.limit.resets', { time: format.dateTime(resetsAt) })}</p>
      )}
      {pending && (
        <Notice tone="warning">
          {t(ending ? 'ui.limit.ends' : 'ui.limit.changes', {
            value: figure(pending.value ?? 0),
            time: format.dateTime(pending.effectiveAt),
          })}
        </Notice>
      )}
      {removal.isError && <Notice tone="danger">{errorMessage(removal.error)}</Notice>}
    </li>
  )
}
