'use client'

import { useDepositAllowance, useProtectionEnabled, useTranslate } from '@casino/hooks'
import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { Icon } from '../controls/icon.js'
import { uiWalletMessages } from './messages.js'

/** What is left under the member's deposit limit, where the back end enforces limits. */
export function DepositAllowanceNote({ href }: { href: string | undefined }): ReactNode {
  const t = useTranslate(uiWalletMessages)
  const { data, isError } = useDepositAllowance()
  if (!useProtectionEnabled()) return null

  const left = data
    ? t(`ui.deposit.left-${data.period}`, { amount: data.remaining })
    : t('ui.deposit.no-limit')
  return (
    <div data-part="deposit-allowance">
      <Icon name="protection" glyph={ShieldCheck} />
      <span>{isError ? t('ui.deposit.left-unknown') : left}</span>
      {href && (
        <ButtonLink variant="quiet" href={href}>
          {t('ui.deposit.limits')}
        </ButtonLink>
      )}
    </div>
  )
}
