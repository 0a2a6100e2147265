'use client'

import { useClaimRebateBalance, useErrorMessage, useMember, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiGamesMessages } from './messages.js'

/**
 * The button that moves the rebate balance to the main one, or a notice to ask support where the
 * member can't.
 */
export function RebateClaim(): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const errorMessage = useErrorMessage()
  const { rebateBalance = 0, canClaimRebateBalance, isDemo } = useMember().data ?? {}
  const { data, error, isPending, isIdle, mutate } = useClaimRebateBalance()
  const reveal = useReveal(data ?? error)
  const isDue = rebateBalance > 0 && !isDemo
  return (
    <div data-part="rebate-claim">
      {isDue && !canClaimRebateBalance && <Notice>{t('ui.rebate-balance.support')}</Notice>}
      {/* After a press the button stays mounted, so that it keeps the focus. */}
      {canClaimRebateBalance && (isDue || !isIdle) && (
        <Button
          pending={isPending}
          aria-disabled={!isDue || isPending || undefined}
          onClick={() => isDue && mutate()}
        >
          {t('ui.rebate-balance.claim')}
        </Button>
      )}
      {error && (
        <Notice
          tone={error.kind === 'outcome-unknown' ? 'warning' : 'danger'}
          role="alert"
          ref={reveal}
        >
          {errorMessage(error)}
        </Notice>
      )}
      {data && (
        <Notice tone="success" ref={reveal}>
          {data.amount
            ? t('ui.rebate-balance.claimed-amount', { amount: data.amount })
            : t('ui.rebate-balance.claimed')}
        </Notice>
      )}
    </div>
  )
}
