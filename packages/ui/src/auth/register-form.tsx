'use client'

import {
  authMessages,
  type UseRegisterFormParameters,
  useRegisterForm,
  useTranslate,
} from '@casino/hooks'
import { forwardRef, type ReactNode } from 'react'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { CaptchaField } from './captcha-field.js'
import { ConsentLabel, type ConsentLinks } from './consent-label.js'
import { authLabels } from './messages.js'

/** What a site's registration asks for and links to. */
export type RegistrationOptions = ConsentLinks &
  Pick<UseRegisterFormParameters, 'steps' | 'inviteCode'> & {
    /** A warning of addiction and loss, shown above the consents. */
    riskWarning?: ReactNode
  }

/** Props of `RegisterForm`. */
export type RegisterFormProps = PartProps<'div', RegistrationOptions & UseRegisterFormParameters>

/** Opens an account and signs in. Nothing is pre-ticked. Its children follow the submit button. */
export const RegisterForm = forwardRef<HTMLDivElement, RegisterFormProps>(function RegisterForm(
  { steps: wanted, inviteCode, termsHref, privacyHref, riskWarning, onSuccess, children, ...props },
  ref,
) {
  const t = useTranslate(authLabels)
  const failed = useTranslate(authMessages)('auth.register-failed')
  const form = useRegisterForm({ steps: wanted, inviteCode, onSuccess })
  const { field, steps } = form
  return (
    <div data-part="register-form" {...props} ref={ref}>
      <Form
        form={form}
        submitLabel={t('ui.auth.register-submit')}
        errorTitle={form.failure && failed}
      >
        <div data-part="register-fields">
          <TextField field={field('realName')} label={t('ui.auth.real-name')} />
          <TextField field={field('phone')} label={t('ui.auth.phone')} />
          {steps.cpf && <TextField field={field('cpf')} label={t('ui.auth.cpf')} />}
          {steps.birthDate && (
            <TextField field={field('birthDate')} label={t('ui.auth.birth-date')} />
          )}
          <TextField field={field('account')} label={t('ui.auth.account')} />
          <TextField field={field('inviteCode')} label={t('ui.auth.invite-code')} optional />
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
        <CaptchaField form={form} />
        {riskWarning && <Notice>{riskWarning}</Notice>}
        <div data-part="register-consents">
          <CheckboxField field={field('adult')} label={t('ui.auth.adult')} />
          <CheckboxField
            field={field('terms')}
            label={<ConsentLabel termsHref={termsHref} privacyHref={privacyHref} />}
          />
        </div>
      </Form>
      {children}
    </div>
  )
})
