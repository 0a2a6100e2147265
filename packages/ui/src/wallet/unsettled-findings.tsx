'use client'

import {
  type UnsettledFinding,
  type UnsettledTransfers,
  useFormat,
  useTranslate,
} from '@casino/hooks'
import type { TransferKind } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { uiWalletMessages } from './messages.js'
import { RecordsLink } from './records-link.js'
import { uiUnsettledMessages } from './unsettled-messages.js'

/** Props of `UnsettledFindings`. */
export type UnsettledFindingsProps = PartProps<
  'div',
  {
    kind: TransferKind
    unsettled: UnsettledTransfers
    /** The page with the records. Leave it out on that page. */
    recordsHref?: string
    /** Where a player whose transfer was made twice, or can't be found, gets help. */
    supportHref?: string
  }
>

type Outcome = UnsettledFinding['outcome']

const looks = {
  checking: { tone: 'warning', title: 'unsettled' },
  unreadable: { tone: 'warning', title: 'unsettled' },
  unclear: { tone: 'warning', title: 'unsettled' },
  'not-found': { tone: 'warning', title: 'not-found' },
  failed: { tone: 'warning', title: 'came-to-nothing' },
  made: { tone: 'neutral', title: 'made' },
  'made-twice': { tone: 'danger', title: 'made-twice' },
} as const

/** What each unsettled transfer came to, and the ways on. It can be closed once all are looked up. */
export const UnsettledFindings = forwardRef<HTMLDivElement, UnsettledFindingsProps>(
  function UnsettledFindings({ kind, unsettled, recordsHref, supportHref, ...props }, ref) {
    const t = useTranslate(uiUnsettledMessages)
    const status = useTranslate(uiWalletMessages)
    const format = useFormat()
    const { findings } = unsettled
    const has = (...outcomes: Outcome[]): boolean =>
      findings.some(({ outcome }) => outcomes.includes(outcome))

    function describe({
      transfer: { amount, sentAt },
      outcome,
      records,
    }: UnsettledFinding): string {
      const time = format.dateTime(sentAt)
      const sent = t(amount ? 'ui.unsettled.sent-amount' : 'ui.unsettled.sent', { amount, time })
      const orders = records
        .map((row) => `${row.orderNumber} (${status(`ui.${kind}.${row.status}`)})`)
        .reverse()
      const key = outcome === 'made-twice' ? (`${kind}-twice` as const) : outcome
      const wording = key === 'unclear' ? (recordsHref ? 'go' : 'check') : key
      return `${sent} ${t(`ui.unsettled.${wording}`, { orders: orders.join(', ') })}`
    }

    const isInDoubt = has('not-found', 'unclear', 'unreadable')
    const mayClose = !has('checking', 'unreadable')
    const close = !recordsHref ? 'checked' : isInDoubt ? 'again' : 'understood'
    const actions = (
      <div data-part="transfer-actions">
        {isInDoubt && (
          <Button variant="primary" pending={unsettled.isChecking} onClick={unsettled.check}>
            {t('ui.unsettled.recheck')}
          </Button>
        )}
        {supportHref && has('made-twice', 'unclear', 'unreadable') && (
          <ButtonLink variant={isInDoubt ? 'secondary' : 'primary'} href={supportHref}>
            {t('ui.unsettled.support')}
          </ButtonLink>
        )}
        {recordsHref && <RecordsLink kind={kind} href={recordsHref} />}
        {mayClose && <Button onClick={unsettled.dismiss}>{t(`ui.unsettled.${close}`)}</Button>}
      </div>
    )

    return (
      <Part
        as="div"
        data-part="unsettled-notice"
        data-kind={kind}
        hidden={findings.length === 0}
        {...props}
        ref={ref}
      >
        {findings.map((finding, index) => {
          const { transfer, outcome } = finding
          return (
            <Notice
              key={transfer.id}
              tone={looks[outcome].tone}
              role="alert"
              data-outcome={outcome}
              title={t(`ui.${kind}.${looks[outcome].title}`)}
              action={index === findings.length - 1 && actions}
            >
              {describe(finding)}
            </Notice>
          )
        })}
      </Part>
    )
  },
)
