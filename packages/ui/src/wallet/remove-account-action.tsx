'use client'

import { useRemovePayoutAccount, useTranslate } from '@casino/hooks'
import { formatPixKey, type PayoutAccount } from '@casino/sdk'
import type { ReactNode } from 'react'
import { VisuallyHidden } from '../display/visually-hidden.js'
import { AskedAction } from './asked-action.js'
import { uiWalletMessages } from './messages.js'

/** Removes a payout account, where the back end can. */
export function RemoveAccountAction({ account }: { account: PayoutAccount }): ReactNode {
  const t = useTranslate(uiWalletMessages)
  const remove = useRemovePayoutAccount()
  if (!account.canRemove) return null
  const key = formatPixKey(account.key)
  return (
    <AskedAction
      label={
        <>
          {t('ui.payout.remove')}
          <VisuallyHidden> {key}</VisuallyHidden>
        </>
      }
      question={t('ui.payout.remove-question')}
      confirmLabel={t('ui.payout.remove-confirm')}
      mutation={remove}
      onConfirm={() => remove.mutate({ id: account.id })}
    />
  )
}
