'use client'

import { type UnsettledFinding, type UnsettledTransfers, useTranslate } from '@casino/hooks'
import type { TransferKind } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { uiWalletMessages } from './messages.js'
import { RecordsLink } from './records-link.js'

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

const tones: Partial<Record<Outcome, 'neutral' | 'danger'>> = {
  made: 'neutral',
  'made-twice': 'danger',
}

/**
 * The outcome of each unsettled transfer, with the next actions. It can be dismissed once all have
 * been looked up.
 */
export const UnsettledFindings = forwardRef<HTMLDivElement, UnsettledFindingsProps>(
  function UnsettledFindings({ kind, unsettled, recordsHref, supportHref, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const { findings } = unsettled
    const has = (...outcomes: Outcome[]): boolean =>
      findings.some(({ outcome }) => outcomes.includes(outcome))

    const isInDoubt = has('not-found', 'unclear', 'unreadable')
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
        {unsettled.canDismiss && (
          <Button onClick={unsettled.dismiss}>{t(`ui.unsettled.${close}`)}</Button>
        )}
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
        {findings.map(({ transfer, outcome, title, detail }, index) => (
          <Notice
            key={transfer.id}
            tone={tones[outcome] ?? 'warning'}
            role="alert"
            data-outcome={outcome}
            title={title}
            action={index === findings.length - 1 && actions}
          >
            {detail}
          </Notice>
        ))}
      </Part>
    )
  },
)
