'use client'

import { useBalance, useTranslate } from '@casino/hooks'
import type { StartedDeposit } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Time } from '../display/time.js'
import { uiWalletMessages } from './messages.js'
import { useDepositBonuses } from './use-deposit-bonuses.js'

/** A deposit's figures. Its expiry shows only if the server has stated one. */
export function DepositFacts({ deposit }: { deposit: StartedDeposit }): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const { amount, state, orderNumber, expiresAt, record, isInBalance } = deposit
  const bonuses = useDepositBonuses(state === 'completed' ? record : undefined)
  return (
    <Facts
      facts={[
        { label: t('ui.transfer.amount'), value: <Amount value={amount} /> },
        ...bonuses,
        {
          label: t('ui.payment.expires'),
          value: state === 'unpaid' && expiresAt ? <Time value={expiresAt} /> : undefined,
        },
        { label: t('ui.transfer.order'), value: orderNumber },
        { label: t('ui.transfer.reason'), value: record?.failReason },
        {
          label: t('ui.payment.new-balance'),
          value: isInBalance ? <NewBalance /> : undefined,
          emphasized: true,
        },
      ]}
    />
  )
}

// A completed deposit reloads the balance. Show only a figure that was fetched after that.
function NewBalance(): ReactElement {
  const { data, isFetchedAfterMount, isError } = useBalance()
  return <Amount value={isFetchedAfterMount && !isError ? data : undefined} />
}
