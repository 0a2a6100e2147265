'use client'

import { type AuthenticatorStage, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { StepIntro } from '../auth/step-intro.js'
import { Button } from '../controls/button.js'
import { uiControlMessages } from '../controls/messages.js'
import { CopyField } from '../display/copy-field.js'
import { QrCode, useQrDrawing } from '../display/qr-code.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** The secret, as a QR code and as text, and the field for the app's first code. */
export function AuthenticatorSetup({
  setup: { secret, uri },
  form,
  cancel,
}: Extract<AuthenticatorStage, { name: 'setup' }>): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const cancelLabel = useTranslate(uiControlMessages)('ui.cancel')
  const drawing = useQrDrawing(uri)
  return (
    <>
      <StepIntro title={t('ui.authenticator.setup')} text={t('ui.authenticator.setup-text')} />
      <QrCode data-part="authenticator-qr" drawing={drawing} label={t('ui.authenticator.qr')} />
      {/* The field below is too narrow on a phone to read the whole secret from. */}
      <p data-part="authenticator-secret" translate="no" aria-hidden>
        {secret.replace(/.{4}(?!$)/g, '$& ')}
      </p>
      <CopyField label={t('ui.authenticator.secret')} value={secret} />
      <Form form={form} submitLabel={t('ui.authenticator.enable')}>
        <TextField field={form.field('oneTimePassword')} label={t('ui.authenticator.code')} />
      </Form>
      <div data-part="auth-actions">
        <Button variant="quiet" onClick={cancel}>
          {cancelLabel}
        </Button>
      </div>
    </>
  )
}
