'use client'

import { useTranslate, type WithdrawalForm, type WithdrawalValues } from '@casino/hooks'
import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Icon } from '../controls/icon.js'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { uiWalletMessages } from './messages.js'
import { isPayable, usePayoutChoice } from './use-payout-choice.js'
import { useRangeText } from './use-range-text.js'
import { WithdrawalSummary } from './withdrawal-summary.js'

/** Props of `WithdrawalFields`. */
export type WithdrawalFieldsProps = WithFieldInputProps<keyof WithdrawalValues> & {
  /** What `useWithdrawalForm` gives. */
  form: WithdrawalForm
  /** The page with `PayoutAccountForm`. */
  accountsHref: string
}

/** The Pix account, the amount with its estimated fees, and the withdrawal password. */
export function WithdrawalFields({
  form,
  accountsHref,
  inputProps,
}: WithdrawalFieldsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const bind = bindFields(form, inputProps)
  const choiceOf = usePayoutChoice()
  const range = useRangeText()(form.rules.data)
  const balance = form.member.data?.balance ?? 0
  const { max = balance } = form.rules.data ?? {}
  const available = t('ui.withdrawal.available', { amount: balance })
  const account = form.field('account')
  // The SDK refuses such an account too, but in words that are meant for a developer.
  const chosen = form.account
  const error =
    account.error && chosen && !isPayable(chosen) ? t('ui.payout.invalid') : account.error
  return (
    <>
      <ChoiceField
        field={{ ...account, error }}
        inputProps={inputProps?.account}
        label={t('ui.withdrawal.account')}
        choices={form.accounts.data?.map(choiceOf) ?? []}
      >
        <ButtonLink variant="quiet" href={accountsHref}>
          <Icon name="add" glyph={Plus} />
          {t('ui.withdrawal.other-account')}
        </ButtonLink>
      </ChoiceField>
      <TextField
        {...bind('amount')}
        label={t('ui.withdrawal.amount')}
        prefix="R$"
        hint={
          <>
            <span>{range}</span> <span>{available}</span>
          </>
        }
        suffix={
          <Button variant="quiet" onClick={() => form.setAmount(Math.min(balance, max))}>
            {t('ui.withdrawal.most')}
          </Button>
        }
      />
      <WithdrawalSummary form={form} />
      <TextField {...bind('withdrawalPassword')} label={t('ui.withdrawal-password')} />
    </>
  )
}
