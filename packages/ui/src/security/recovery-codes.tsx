'use client'

import { type AuthenticatorStage, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { StepIntro } from '../auth/step-intro.js'
import { Button } from '../controls/button.js'
import { CopyField } from '../display/copy-field.js'
import { uiSecurityMessages } from './messages.js'

/** The recovery codes, the one time that they are shown. */
export function RecoveryCodes({
  codes,
  dismiss,
}: Extract<AuthenticatorStage, { name: 'recovery-codes' }>): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  return (
    <>
      <StepIntro
        title={t('ui.authenticator.recovery')}
        text={t('ui.authenticator.recovery-text')}
      />
      <ul data-part="recovery-codes" translate="no">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <CopyField label={t('ui.authenticator.all-codes')} value={codes.join(' ')} />
      <Button variant="primary" onClick={dismiss}>
        {t('ui.authenticator.saved')}
      </Button>
    </>
  )
}
