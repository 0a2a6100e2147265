'use client'

import { useTranslate } from '@casino/hooks'
import type { StartedDeposit } from '@casino/sdk'
import type { ReactElement } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { CancelDepositAction, type CancelOutcome } from './cancel-deposit-action.js'
import { uiWalletMessages } from './messages.js'
import { usePaymentBar } from './use-payment-bar.js'

/** Gives the address of the page that has `DepositStatus` for an order, or for the last deposit. */
export type PaymentHref = (orderNumber?: string) => string

type UnpaidDepositActionsProps = {
  deposit: StartedDeposit
  paymentHref: PaymentHref
  onCancel(outcome: CancelOutcome): void
}

/** The ways to finish an unpaid deposit: back to its payment, or cancelling it. */
export function UnpaidDepositActions({
  deposit,
  paymentHref,
  onCancel,
}: UnpaidDepositActionsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const isPayable = !usePaymentBar(deposit) && Boolean(deposit.pixCode ?? deposit.payUrl)
  return (
    <div data-part="transfer-actions">
      <ButtonLink
        variant={isPayable ? 'primary' : 'secondary'}
        href={paymentHref(deposit.orderNumber)}
      >
        {t(isPayable ? 'ui.unpaid.resume' : 'ui.unpaid.follow')}
      </ButtonLink>
      <CancelDepositAction deposit={deposit} onSettled={onCancel} />
    </div>
  )
}
