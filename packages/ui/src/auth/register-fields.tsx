'use client'

import { type RegisterForm, useTranslate } from '@casino/hooks'
import type { ReactElement, ReactNode } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiAuthFormMessages } from './form-messages.js'

/** Props of `RegisterFields`. */
export type RegisterFieldsProps = {
  /** What `useRegisterForm` gives. */
  form: RegisterForm
  /** Stands under the account’s field. */
  afterAccount?: ReactNode
}

/** What a registration asks about the player, their account and their limits. */
export function RegisterFields({ form, afterAccount }: RegisterFieldsProps): ReactElement {
  const t = useTranslate(uiAuthFormMessages)
  const { field, steps, accountHint } = form
  const account = field('account')
  return (
    <>
      <div data-part="register-fields">
        <TextField field={field('realName')} label={t('ui.auth.real-name')} />
        <TextField field={field('phone')} label={t('ui.auth.phone')} />
        {steps.cpf && <TextField field={field('cpf')} label={t('ui.auth.cpf')} />}
        {steps.birthDate && (
          <TextField field={field('birthDate')} label={t('ui.auth.birth-date')} />
        )}
        <TextField
          field={account}
          label={t('ui.auth.account')}
          hint={account.error !== accountHint && accountHint}
        >
          {afterAccount}
        </TextField>
        {steps.inviteCode !== false && (
          <TextField field={field('inviteCode')} label={t('ui.auth.invite-code')} optional />
        )}
        <TextField
          field={field('password')}
          label={t('ui.auth.password')}
          hint={t('ui.auth.password-hint')}
        />
        <TextField field={field('confirmPassword')} label={t('ui.auth.confirm-password')} />
        {steps.withdrawalPassword && (
          <TextField
            field={field('withdrawalPassword')}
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
            field={field('depositLimit')}
            label={t('ui.auth.deposit-limit')}
            prefix="R$"
            optional
          />
          <TextField
            field={field('lossLimit')}
            label={t('ui.auth.loss-limit')}
            prefix="R$"
            optional
          />
          <TextField field={field('timeLimit')} label={t('ui.auth.time-limit')} optional />
        </fieldset>
      )}
    </>
  )
}
