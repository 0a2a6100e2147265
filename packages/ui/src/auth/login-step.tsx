'use client'

import { type UseLoginFormParameters, useLoginForm, useTranslate } from '@casino/hooks'
import { type ReactElement, useEffect } from 'react'
import { Notice } from '../feedback/notice.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { CaptchaField } from './captcha-field.js'
import { ForgotPassword } from './forgot-password.js'
import { authFormLabels } from './form-messages.js'
import { StaySignedInField } from './stay-signed-in-field.js'

type LoginStepProps = UseLoginFormParameters & {
  /** How a password reset ended, if the player comes from one. */
  after: 'left' | 'done' | undefined
  supportHref: string | undefined
  onReset: ((account: string) => void) | undefined
}

/** The fields of signing in, and the way out for a player who forgot the password. */
export function LoginStep({
  after,
  supportHref,
  onReset,
  ...parameters
}: LoginStepProps): ReactElement {
  const t = useTranslate(authFormLabels)
  const form = useLoginForm(parameters)
  const nextId = form.field(parameters.account ? 'password' : 'account').props.id
  useEffect(() => {
    if (after) document.getElementById(nextId)?.focus()
  }, [after, nextId])

  return (
    <>
      <Form form={form} submitLabel={t('ui.auth.login')}>
        {after === 'done' && <Notice tone="success">{t('ui.password-reset.done')}</Notice>}
        <TextField field={form.field('account')} label={t('ui.auth.account')} />
        <TextField field={form.field('password')} label={t('ui.auth.password')} />
        <CaptchaField form={form} />
        {parameters.offerStaySignedIn && <StaySignedInField field={form.field('staySignedIn')} />}
      </Form>
      {onReset && (
        <div data-part="auth-actions">
          <ForgotPassword supportHref={supportHref} onReset={() => onReset(form.values.account)} />
        </div>
      )}
    </>
  )
}
