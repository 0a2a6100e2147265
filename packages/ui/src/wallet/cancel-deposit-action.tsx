'use client'

import { useCancelDeposit, useTranslate } from '@casino/hooks'
import type { StartedDeposit } from '@casino/sdk'
import type { ReactNode } from 'react'
import { AskedAction } from './asked-action.js'
import { uiPaymentMessages } from './payment-messages.js'

/** Cancels an unpaid deposit, where the back end can. */
export function CancelDepositAction({ deposit }: { deposit: StartedDeposit }): ReactNode {
  const t = useTranslate(uiPaymentMessages)
  const cancel = useCancelDeposit()
  const { record } = deposit
  if (!record?.canCancel) return null
  return (
    <AskedAction
      label={t('ui.payment.cancel')}
      question={t('ui.payment.cancel-question', { amount: deposit.amount })}
      confirmLabel={t('ui.payment.cancel-confirm')}
      mutation={cancel}
      onConfirm={() => cancel.mutate({ orderNumber: record.orderNumber })}
    />
  )
}
