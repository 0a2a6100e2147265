'use client'

import { useFormat, useTranslate, type WithdrawalForm } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { controlLabels } from '../controls/messages.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Notice } from '../feedback/notice.js'
import { walletLabels } from './messages.js'

/** The fees and the receipt for the typed amount, as an estimate; or why they aren't known. */
export function WithdrawalFees({ form }: { form: WithdrawalForm }): ReactElement {
  const t = useTranslate(walletLabels)
  const retry = useTranslate(controlLabels)('ui.retry')
  const format = useFormat()
  const { rules, member, estimate } = form

  if (!rules.data) {
    const action = (
      <Button pending={rules.isFetching} onClick={() => rules.refetch()}>
        {retry}
      </Button>
    )
    return (
      <Notice tone="warning" action={action}>
        {t('ui.withdrawal.rules-failed')}
      </Notice>
    )
  }
  const { feeBasisPoints, mandatoryFeeBasisPoints = 0 } = rules.data
  if (feeBasisPoints === undefined) return <Notice>{t('ui.withdrawal.fees-unknown')}</Notice>

  const owed = member.data?.wageringOwed ?? 0
  const mandatory = owed > 0 ? mandatoryFeeBasisPoints : 0
  const facts = [
    {
      label: `${t('ui.withdrawal.general-fee')} (${format.percent(feeBasisPoints)})`,
      value: <Amount value={estimate?.generalFee} />,
    },
    {
      label: `${t('ui.withdrawal.mandatory-fee')} (${format.percent(mandatory)})`,
      value: <Amount value={estimate?.mandatoryFee} />,
    },
    {
      label: t('ui.withdrawal.receipt'),
      value: <Amount value={estimate?.receipt} />,
      emphasized: true,
    },
  ]
  return (
    <div data-part="withdrawal-fees">
      <Facts facts={facts} />
      <p data-part="withdrawal-fees-note">
        {mandatory > 0 && t('ui.withdrawal.wagering', { amount: owed })}{' '}
        {t('ui.withdrawal.estimate')}
      </p>
    </div>
  )
}
