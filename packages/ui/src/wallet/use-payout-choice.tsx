'use client'

import { useTranslate } from '@casino/hooks'
import { formatPixKey, isOthersCpf, type PayoutAccount, parsePixKey } from '@casino/sdk'
import type { Choice } from '../forms/choice-field.js'
import { uiWalletMessages } from './messages.js'

/** Whether money can be sent to an account. The server may hold one whose key or CPF is invalid. */
export function isPayable({ key, holderCpf }: PayoutAccount): boolean {
  return parsePixKey(key.type, key.value).ok && parsePixKey('cpf', holderCpf).ok
}

/** Describes a payout account, and says if it can't be paid to. */
export function usePayoutChoice(): (account: PayoutAccount) => Choice {
  const t = useTranslate(uiWalletMessages)
  return (account) => {
    const { id, key, holderName, bank } = account
    return {
      value: id,
      label: <span translate="no">{formatPixKey(key)}</span>,
      description: (
        <>
          {[t(`ui.pix.${key.type}`), holderName, bank].filter(Boolean).join(' · ')}
          {!isPayable(account) && (
            <span data-part="payout-account-problem"> {t('ui.payout.invalid')}</span>
          )}
          {isOthersCpf(account) && (
            <span data-part="payout-account-problem"> {t('ui.payout.others-cpf')}</span>
          )}
        </>
      ),
    }
  }
}
