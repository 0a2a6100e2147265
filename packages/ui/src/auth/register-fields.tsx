'use client'

import { type RegisterForm, type RegisterValues, useTranslate } from '@casino/hooks'
import type { ReactElement, ReactNode } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiAuthMessages } from './messages.js'

/** Props of `RegisterFields`. */
export type RegisterFieldsProps = WithFieldInputProps<
  Exclude<keyof RegisterValues, 'captcha' | 'adult' | 'terms' | 'staySignedIn'>
> & {
  /** What `useRegisterForm` gives. */
  form: RegisterForm
  /** Stands under the account’s field. */
  afterAccount?: ReactNode
}

/** What a registration asks about the player, their account and their limits. */
export function RegisterFields({
  form,
  afterAccount,
  inputProps,
}: RegisterFieldsProps): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const bind = bindFields(form, inputProps)
  const { steps, needs, accountHint } = form
  const account = bind('account')
  return (
    <>
      <div data-part="register-fields">
        {needs.realName !== 'absent' && (
          <TextField {...bind('realName')} label={t('ui.auth.real-name')} />
        )}
        {needs.phone !== 'absent' && <TextField {...bind('phone')} label={t('ui.auth.phone')} />}
        {steps.cpf && <TextField {...bind('cpf')} label={t('ui.auth.cpf')} />}
        {steps.birthDate && <TextField {...bind('birthDate')} label={t('ui.auth.birth-date')} />}
        <TextField
          {...account}
          label={t('ui.auth.account')}
          hint={account.field.error !== accountHint && accountHint}
        >
          {afterAccount}
        </TextField>
        {steps.inviteCode !== false && (
          <TextField
            {...bind('inviteCode')}
            label={t('ui.auth.invite-code')}
            optional={!needs.inviteCode}
          />
        )}
        <TextField
          {...bind('password')}
          label={t('ui.auth.password')}
          hint={t('ui.auth.password-hint')}
        />
        <TextField {...bind('confirmPassword')} label={t('ui.auth.confirm-password')} />
        {steps.withdrawalPassword && (
          <TextField
            {...bind('withdrawalPassword')}
            label={t('ui.auth.withdrawal-password')}
            hint={t('ui.auth.withdrawal-password-hint')}
          />
        )}
      </div>
      {steps.limits && (
        <fieldset data-part="register-limits">
          <legend data-part="field-label">{t('ui.auth.limits')}</legend>
          <p data-part="field-hint">{t('ui.auth.limits-hint')}</p>
          <TextField
            {...bind('depositLimit')}
            label={t('ui.auth.deposit-limit')}
            prefix="R$"
            optional
          />
          <TextField {...bind('lossLimit')} label={t('ui.auth.loss-limit')} prefix="R$" optional />
          <TextField {...bind('timeLimit')} label={t('ui.auth.time-limit')} optional />
        </fieldset>
      )}
    </>
  )
}
