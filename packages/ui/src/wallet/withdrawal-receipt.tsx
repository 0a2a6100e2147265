'use client'

import { useTranslate, type WithdrawalForm, walletMessages } from '@casino/hooks'
import { CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { uiWalletMessages } from './messages.js'
import { Outcome } from './outcome.js'
import { RecordsLink } from './records-link.js'
import { takeFocus } from './take-focus.js'
import { useWithdrawalFacts } from './use-withdrawal-facts.js'

type WithdrawalReceiptProps = { form: WithdrawalForm; recordsHref: string }

/** What the server has accepted. Its fee is the record's, never the estimate. */
export function WithdrawalReceipt({ form, recordsHref }: WithdrawalReceiptProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const awaitsReview = useTranslate(walletMessages)('wallet.withdrawal-submitted')
  const { charges, destination } = useWithdrawalFacts()
  const { orderNumber, amount, record, account } = form.receipt ?? {}
  return (
    <Outcome
      tone="success"
      icon={<Icon name="success" glyph={CircleCheck} />}
      title={t('ui.withdrawal.submitted')}
      text={awaitsReview}
      actions={
        <>
          <RecordsLink kind="withdrawal" variant="primary" href={recordsHref} />
          <Button onClick={form.reset}>{t('ui.withdrawal.new')}</Button>
        </>
      }
      {...takeFocus}
    >
      <Facts
        facts={[
          { label: t('ui.transfer.order'), value: orderNumber },
          { label: t('ui.transfer.amount'), value: <Amount value={amount} /> },
          ...charges(record),
          ...destination(account),
        ]}
      />
    </Outcome>
  )
}
