'use client'

import { type PasswordResetFormParameters, useResetPasswordForm, useTranslate } from '@casino/hooks'
import { forwardRef, useState } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { authFormLabels } from './form-messages.js'
import { RequestStep, ResetStep } from './reset-steps.js'
import { SupportLink } from './support-link.js'

/** Props of `PasswordResetForm`. */
export type PasswordResetFormProps = PartProps<
  'div',
  PasswordResetFormParameters & {
    /** Adds a button that leads back to signing in. It gets the account as typed so far. */
    onBack?(account: string): void
    /** The support page, for a player who has no e-mail bound, or can't read it. */
    supportHref?: string
  }
>

/** Resets a forgotten password: asks for a code to the bound e-mail, then takes the new password. */
export const PasswordResetForm = forwardRef<HTMLDivElement, PasswordResetFormProps>(
  function PasswordResetForm({ account, onSuccess, onBack, supportHref, children, ...props }, ref) {
    const t = useTranslate(authFormLabels)
    const [step, setStep] = useState<'request' | 'reset'>('request')
    // It is held here, so that the new password outlasts asking for another code.
    const form = useResetPasswordForm({ account, onSuccess })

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
          <ResetStep form={form} onOtherStep={goTo('request')} onBack={onBack} />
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
