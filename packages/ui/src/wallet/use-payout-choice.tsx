'use client'

import { useTranslate } from '@casino/hooks'
import { formatPixKey, type PayoutAccount, parsePixKey } from '@casino/sdk'
import type { Choice } from '../forms/choice-field.js'
import { walletLabels } from './messages.js'

/** Describes a payout account. The server may hold one that the SDK won't send money to. */
export function usePayoutChoice(): (account: PayoutAccount) => Choice {
  const t = useTranslate(walletLabels)
  return ({ id, key, holderName, holderCpf, bank }) => {
    const valid = parsePixKey(key.type, key.value).ok && parsePixKey('cpf', holderCpf).ok
    return {
      value: id,
      label: <span translate="no">{formatPixKey(key)}</span>,
      description: (
        <>
          {[t(`ui.pix.${key.type}`), holderName, bank].filter(Boolean).join(' · ')}
          {!valid && <span data-part="payout-account-problem"> {t('ui.payout.invalid')}</span>}
        </>
      ),
    }
  }
}
