'use client'

import {
  type CasinoForm,
  type ResetPasswordValues,
  useRequestPasswordResetForm,
  useTranslate,
} from '@casino/hooks'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../controls/button.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { CaptchaField } from './captcha-field.js'
import { uiAuthMessages } from './messages.js'
import { StepIntro } from './step-intro.js'

/** Each gets the account as typed so far. */
type Exits = { onOtherStep(account: string): void; onBack: ((account: string) => void) | undefined }

/** Asks for a code. */
export function RequestStep({
  account,
  onSent,
  ...exits
}: Exits & { account: string; onSent(account: string): void }): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const form = useRequestPasswordResetForm({ account, onSuccess: onSent })
  return (
    <>
      <StepIntro
        title={t('ui.password-reset.request')}
        text={t('ui.password-reset.request-text')}
      />
      <Form form={form} submitLabel={t('ui.password-reset.request-submit')}>
        <TextField field={form.field('account')} label={t('ui.auth.account')} />
        <CaptchaField form={form} />
      </Form>
      <ExitButtons
        {...exits}
        account={form.values.account}
        otherStep={t('ui.password-reset.have-code')}
      />
    </>
  )
}

/** Takes the code and the new password. */
export function ResetStep({
  form,
  children,
  ...exits
}: Exits & { form: CasinoForm<ResetPasswordValues>; children: ReactNode }): ReactElement {
  const t = useTranslate(uiAuthMessages)
  return (
    <>
      <StepIntro title={t('ui.password-reset.reset')} text={t('ui.password-reset.reset-text')} />
      <Form
        form={form}
        submitLabel={t('ui.password-reset.reset-submit')}
        success={t('ui.password-reset.done')}
      >
        {children}
      </Form>
      <ExitButtons
        {...exits}
        account={form.values.account}
        otherStep={t('ui.password-reset.new-code')}
      />
    </>
  )
}

function ExitButtons({
  account,
  otherStep,
  onOtherStep,
  onBack,
}: Exits & { account: string; otherStep: string }): ReactElement {
  const t = useTranslate(uiAuthMessages)
  return (
    <div data-part="auth-actions">
      <Button variant="quiet" onClick={() => onOtherStep(account)}>
        {otherStep}
      </Button>
      {onBack && (
        <Button variant="quiet" onClick={() => onBack(account)}>
          {t('ui.password-reset.back')}
        </Button>
      )}
    </div>
  )
}
