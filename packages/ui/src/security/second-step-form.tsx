'use client'

import { type SecondStep, useSecondStep, useTranslate } from '@casino/hooks'
import { forwardRef, useEffect, useId } from 'react'
import { Button } from '../controls/button.js'
import { Heading } from '../controls/heading.js'
import type { WithInputProps } from '../controls/input.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { useMergedProps } from '../controls/use-merged-props.js'
import { useReveal } from '../feedback/use-reveal.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `SecondStepForm`. Its children stand under the code's field. */
export type SecondStepFormProps = PartProps<
  'div',
  WithInputProps & {
    /** A form hook's `secondStep`. */
    step: SecondStep
  }
>

/** Asks for a code from an SMS, an e-mail or an authenticator. The kit's forms show it by themselves. */
export const SecondStepForm = forwardRef<HTMLDivElement, SecondStepFormProps>(
  function SecondStepForm({ step, inputProps, children, ...props }, ref) {
    const t = useTranslate(uiSecurityMessages)
    const form = useSecondStep(step)
    const { destination, isSent, isRecoveryCode, resend } = form
    const { channel, takesRecoveryCode } = step.challenge
    const fieldId = inputProps?.id ?? form.field.props.id
    const instructionId = useId()
    const input = useMergedProps({ 'aria-describedby': instructionId }, inputProps)
    const heading = useReveal(true)
    // A phone offers the code from its SMS only to a field that has the focus.
    useEffect(() => {
      document.getElementById(fieldId)?.focus({ preventScroll: true })
    }, [fieldId, isRecoveryCode, isSent])

    function instruction(): string {
      if (isRecoveryCode) return t('ui.second-step.recovery-text')
      if (channel === 'authenticator') return t('ui.second-step.authenticator')
      const to = destination ?? t(`ui.second-step.your-${channel}`)
      return t(isSent ? `ui.second-step.${channel}` : 'ui.second-step.unsent', { to })
    }
    const resendButton = resend && (
      <Button
        variant={isSent ? 'quiet' : 'secondary'}
        pending={resend.isPending}
        aria-disabled={resend.isPending || resend.waitSeconds > 0 || undefined}
        onClick={resend.send}
      >
        {resend.waitSeconds > 0
          ? t('ui.second-step.resend-in', { seconds: resend.waitSeconds })
          : t(isSent ? 'ui.second-step.resend' : 'ui.second-step.send')}
      </Button>
    )

    return (
      <Part as="div" data-part="second-step-form" data-channel={channel} {...props} ref={ref}>
        <div data-part="auth-step" ref={heading}>
          <Heading data-part="auth-step-title">{t('ui.second-step.title')}</Heading>
          <p data-part="field-hint" id={instructionId}>
            {instruction()}
          </p>
        </div>
        {!isSent && resendButton}
        <Form form={form} submitLabel={t('ui.second-step.submit')}>
          <TextField
            field={form.field}
            label={t(isRecoveryCode ? 'ui.second-step.recovery-code' : 'ui.second-step.code')}
            inputProps={input}
          >
            <p data-part="second-step-status" role="status">
              {resend?.isSuccess && t('ui.second-step.sent')}
            </p>
          </TextField>
          {children}
        </Form>
        <div data-part="auth-actions">
          {isSent && resendButton}
          {takesRecoveryCode && (
            <Button variant="quiet" onClick={() => form.setIsRecoveryCode(!isRecoveryCode)}>
              {t(isRecoveryCode ? 'ui.second-step.use-code' : 'ui.second-step.use-recovery')}
            </Button>
          )}
          <Button variant="quiet" aria-disabled={form.isPending || undefined} onClick={step.cancel}>
            {t('ui.second-step.back')}
          </Button>
        </div>
      </Part>
    )
  },
)
