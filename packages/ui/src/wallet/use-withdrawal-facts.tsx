'use client'

import { useTranslate } from '@casino/hooks'
import { formatPixKey, type Transfer } from '@casino/sdk'
import { Amount } from '../display/amount.js'
import type { Fact } from '../display/facts.js'
import { uiWalletMessages } from './messages.js'

type WithdrawalFacts = {
  /** The key that it goes to, and its holder. */
  destination(to: Pick<Transfer, 'key' | 'holderName'> | undefined): Fact[]
  /** The fee in its record, and what that leaves. One that came to nothing has neither. */
  charges(record: Transfer | undefined): Fact[]
}

/** What is said of a withdrawal in the same words before it is sent, on its receipt and in its record. */
export function useWithdrawalFacts(): WithdrawalFacts {
  const t = useTranslate(uiWalletMessages)
  return {
    destination: ({ key, holderName } = {}) => [
      { label: t('ui.payout.key'), value: key && <span translate="no">{formatPixKey(key)}</span> },
      { label: t('ui.transfer.holder'), value: holderName },
    ],
    charges(record) {
      if (record?.fee === undefined) return []
      if (['failed', 'expired', 'cancelled'].includes(record.status)) return []
      return [
        { label: t('ui.transfer.fee'), value: <Amount value={record.fee} /> },
        {
          label: t('ui.transfer.receipt'),
          value: <Amount value={record.amount - record.fee} />,
          emphasized: true,
        },
      ]
    },
  }
}
