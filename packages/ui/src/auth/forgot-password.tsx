'use client'

import { useHasPasswordReset, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { uiAuthMessages } from './messages.js'
import { SupportLink } from './support-link.js'

type ForgotPasswordProps = { supportHref: string | undefined; onReset(): void }

/** Starts a password reset or, where the back end has none, leads to support. */
export function ForgotPassword({ supportHref, onReset }: ForgotPasswordProps): ReactElement | null {
  const label = useTranslate(uiAuthMessages)('ui.auth.forgot-password')
  if (useHasPasswordReset()) {
    return (
      <Button variant="quiet" onClick={onReset}>
        {label}
      </Button>
    )
  }
  return supportHref ? <SupportLink href={supportHref}>{label}</SupportLink> : null
}
