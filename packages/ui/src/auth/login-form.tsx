'use client'

import { useLoginForm, useTranslate } from '@casino/hooks'
import type { Member } from '@casino/sdk'
import { forwardRef } from 'react'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { CaptchaField } from './captcha-field.js'
import { authLabels } from './messages.js'

/** Props of `LoginForm`. */
export type LoginFormProps = PartProps<'div', { onSuccess?(member: Member): void }>

/** Signs in with account, password and captcha. Its children follow the submit button. */
export const LoginForm = forwardRef<HTMLDivElement, LoginFormProps>(function LoginForm(
  { onSuccess, children, ...props },
  ref,
) {
  const t = useTranslate(authLabels)
  const form = useLoginForm({ onSuccess })
  return (
    <div data-part="login-form" {...props} ref={ref}>
      <Form form={form} submitLabel={t('ui.auth.login')}>
        <TextField field={form.field('account')} label={t('ui.auth.account')} />
        <TextField field={form.field('password')} label={t('ui.auth.password')} />
        <CaptchaField form={form} />
      </Form>
      {children}
    </div>
  )
})
