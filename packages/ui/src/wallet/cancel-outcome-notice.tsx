'use client'

import { useErrorMessage, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import type { CancelOutcome } from './cancel-deposit-action.js'
import { uiWalletMessages } from './messages.js'

/**
 * The result of cancelling a deposit. The cancel can fail because the deposit has just been paid.
 */
export function CancelOutcomeNotice({ outcome }: { outcome: CancelOutcome }): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const errorMessage = useErrorMessage()
  const ref = useReveal(outcome)
  const {
    deposit: { amount },
    error,
  } = outcome
  if (!error)
    return (
      <Notice tone="success" ref={ref}>
        {t('ui.payment.cancel-done', { amount })}
      </Notice>
    )
  const title =
    error.kind === 'outcome-unknown' ? undefined : t('ui.payment.cancel-failed', { amount })
  return (
    <Notice tone="warning" title={title} ref={ref}>
      {errorMessage(error)}
    </Notice>
  )
}
