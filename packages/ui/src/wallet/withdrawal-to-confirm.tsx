'use client'

import { useCasinoClient, useTranslate, type WithdrawalForm } from '@casino/hooks'
import { formatPixKey, parseAmount } from '@casino/sdk'
import type { ReactElement } from 'react'
import { uiSecurityMessages } from '../security/messages.js'

/** Says which withdrawal a code will confirm. */
export function WithdrawalToConfirm({ form }: { form: WithdrawalForm }): ReactElement | null {
  const t = useTranslate(uiSecurityMessages)
  const amount = parseAmount(form.values.amount, useCasinoClient().language)
  if (!amount.ok || !form.account) return null
  return (
    <p data-part="second-step-subject">
      {t('ui.second-step.withdrawal', {
        amount: amount.value,
        key: formatPixKey(form.account.key),
      })}
    </p>
  )
}
