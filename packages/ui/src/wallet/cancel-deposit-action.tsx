'use client'

import { useCancelDeposit, useTranslate } from '@casino/hooks'
import type { CasinoError, StartedDeposit } from '@casino/sdk'
import type { ReactNode } from 'react'
import { AskedAction } from './asked-action.js'
import { uiWalletMessages } from './messages.js'

/** How an attempt to cancel a deposit ended. */
export type CancelOutcome = { deposit: StartedDeposit; error: CasinoError | null }

type CancelDepositActionProps = {
  deposit: StartedDeposit
  /** Called even if this action has unmounted, as it does once its deposit is no longer unpaid. */
  onSettled?(outcome: CancelOutcome): void
}

/** Cancels an unpaid deposit, where the back end can. */
export function CancelDepositAction({ deposit, onSettled }: CancelDepositActionProps): ReactNode {
  const t = useTranslate(uiWalletMessages)
  const cancel = useCancelDeposit({
    mutation: { onSettled: (_, error) => onSettled?.({ deposit, error }) },
  })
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
