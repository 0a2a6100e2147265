'use client'

import { useDepositAllowance, useFormat, useTranslate, useUnpaidDeposits } from '@casino/hooks'
import { isUnsupported } from '@casino/sdk'
import { forwardRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import type { CancelOutcome } from './cancel-deposit-action.js'
import { CancelOutcomeNotice } from './cancel-outcome-notice.js'
import { uiWalletMessages } from './messages.js'
import { type PaymentHref, UnpaidDepositActions } from './unpaid-deposit-actions.js'

/** Props of `UnpaidDeposits`. */
export type UnpaidDepositsProps = PartProps<'div', { paymentHref: PaymentHref }>

/**
 * The member's deposits that still await payment, each with its actions. It is hidden if there are
 * none.
 */
export const UnpaidDeposits = forwardRef<HTMLDivElement, UnpaidDepositsProps>(
  function UnpaidDeposits({ paymentHref, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const format = useFormat()
    const { data, error } = useUnpaidDeposits()
    const hasLimit = Boolean(useDepositAllowance().data)
    const [showsAll, setShowsAll] = useState(false)
    const [cancel, setCancel] = useState<CancelOutcome>()
    // After a failed reload, hide the cached list: its deposits may have been paid since.
    const deposits = error ? [] : (data ?? [])
    const hasFailed = error !== null && !isUnsupported(error)
    const shown = showsAll ? deposits : deposits.slice(0, 1)
    const isStillUnpaid = deposits.some(
      ({ orderNumber }) => orderNumber === cancel?.deposit.orderNumber,
    )

    return (
      <Part
        as="div"
        data-part="unpaid-deposits"
        hidden={deposits.length === 0 && !hasFailed && !cancel}
        {...props}
        ref={ref}
      >
        {cancel && !isStillUnpaid && <CancelOutcomeNotice outcome={cancel} />}
        {hasFailed && (
          <Notice action={<ButtonLink href={paymentHref()}>{t('ui.unpaid.last')}</ButtonLink>}>
            {t('ui.unpaid.failed')}
          </Notice>
        )}
        {shown.map((deposit) => (
          <Notice
            key={deposit.orderNumber}
            tone="warning"
            title={t('ui.unpaid.title', { amount: deposit.amount })}
            action={
              <UnpaidDepositActions
                deposit={deposit}
                paymentHref={paymentHref}
                onCancel={setCancel}
              />
            }
          >
            {t('ui.unpaid.text', {
              order: deposit.orderNumber,
              time: deposit.startedAt && format.dateTime(deposit.startedAt),
            })}{' '}
            {hasLimit && t('ui.unpaid.limit')}
          </Notice>
        ))}
        {deposits.length > shown.length && (
          <Button variant="quiet" onClick={() => setShowsAll(true)}>
            {t('ui.unpaid.all', { count: deposits.length })}
          </Button>
        )}
      </Part>
    )
  },
)
