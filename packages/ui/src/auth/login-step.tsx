'use client'

import { type UseLoginFormParameters, useLoginForm, useTranslate } from '@casino/hooks'
import { type ReactElement, useEffect } from 'react'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { useFocusAfterStep } from '../security/use-focus-after-step.js'
import { CaptchaField } from './captcha-field.js'
import { CaptchaStep } from './captcha-step.js'
import { ForgotPassword } from './forgot-password.js'
import { LoginFields } from './login-fields.js'
import { uiAuthMessages } from './messages.js'
import { StaySignedInField } from './stay-signed-in-field.js'

type LoginStepProps = UseLoginFormParameters &
  OwnFormProps<typeof useLoginForm> & {
    /** How a password reset ended, if the player comes from one. */
    after: 'left' | 'done' | undefined
    supportHref: string | undefined
    onReset: ((account: string) => void) | undefined
  }

/** The sign-in form, with the "forgot password" button. */
export function LoginStep({
  after,
  supportHref,
  onReset,
  formOptions,
  fields,
  ...parameters
}: LoginStepProps): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const form = useLoginForm({ ...formOptions, ...parameters })
  const nextId = form.field(parameters.account ? 'password' : 'account').props.id
  const done = useReveal(after === 'done')
  useEffect(() => {
    if (after) document.getElementById(nextId)?.focus()
  }, [after, nextId])
  const formRef = useFocusAfterStep(form.secondStep)
  if (form.secondStep) return <CaptchaStep form={form} step={form.secondStep} />

  return (
    <>
      <Form form={form} submitLabel={t('ui.auth.login')} ref={formRef}>
        {after === 'done' && (
          <Notice tone="success" ref={done}>
            {t('ui.password-reset.done')}
          </Notice>
        )}
        {fields?.(form) ?? <LoginFields form={form} />}
        <CaptchaField form={form} />
        {parameters.offerStaySignedIn && <StaySignedInField form={form} />}
      </Form>
      {onReset && (
        <div data-part="auth-actions">
          <ForgotPassword supportHref={supportHref} onReset={() => onReset(form.values.account)} />
        </div>
      )}
    </>
  )
}
