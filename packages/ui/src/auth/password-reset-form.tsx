'use client'

import { type PasswordResetFormParameters, useResetPasswordForm, useTranslate } from '@casino/hooks'
import { forwardRef, useState } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiAuthMessages } from './messages.js'
import { PasswordResetFields } from './password-reset-fields.js'
import { RequestStep, ResetStep } from './reset-steps.js'
import { SupportLink } from './support-link.js'

/** Props of `PasswordResetForm`. `formOptions` and `fields` are those of its second step. */
export type PasswordResetFormProps = PartProps<
  'div',
  OwnFormProps<typeof useResetPasswordForm> &
    PasswordResetFormParameters & {
      /** Adds a button that leads back to signing in. It gets the account as typed so far. */
      onBack?(account: string): void
      /** The support page, for a player who has no e-mail bound, or can't read it. */
      supportHref?: string
    }
>

/** Resets a forgotten password: asks for a code to the bound e-mail, then takes the new password. */
export const PasswordResetForm = forwardRef<HTMLDivElement, PasswordResetFormProps>(
  function PasswordResetForm(
    { account, onSuccess, onBack, supportHref, children, formOptions, fields, ...props },
    ref,
  ) {
    const t = useTranslate(uiAuthMessages)
    const [step, setStep] = useState<'request' | 'reset'>('request')
    // The form's state lives here, so that the new password survives requesting another code.
    const form = useResetPasswordForm({ ...formOptions, account, onSuccess })

    const goTo = (next: typeof step) => (typed: string) => {
      form.setValue('account', typed)
      setStep(next)
    }
    function takeNewCode(typed: string): void {
      form.setValue('oneTimePassword', '')
      goTo('reset')(typed)
    }

    return (
      <Part as="div" data-part="password-reset-form" data-step={step} {...props} ref={ref}>
        {step === 'request' ? (
          <RequestStep
            account={form.values.account}
            onSent={takeNewCode}
            onOtherStep={goTo('reset')}
            onBack={onBack}
          />
        ) : (
          <ResetStep form={form} onOtherStep={goTo('request')} onBack={onBack}>
            {fields?.(form) ?? <PasswordResetFields form={form} />}
          </ResetStep>
        )}
        {supportHref && (
          <p data-part="auth-switch">
            {t('ui.password-reset.no-email')}
            <SupportLink href={supportHref}>{t('ui.password-reset.support')}</SupportLink>
          </p>
        )}
        {children}
      </Part>
    )
  },
)
