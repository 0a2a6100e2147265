'use client'

import { securityMessages, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { Notice } from '../feedback/notice.js'
import { uiSecurityMessages } from './messages.js'

/** Where a member who has no password is sent. */
export type SupportHrefProp = {
  /** The support page, for a member who signed up by phone or social login and has no password. */
  supportHref?: string
}

/** Tells a member who has no password to ask support for one. */
export function PasswordHint({ supportHref }: SupportHrefProp): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const hint = useTranslate(securityMessages)('security.no-password')
  return (
    <Notice
      action={supportHref && <ButtonLink href={supportHref}>{t('ui.security.support')}</ButtonLink>}
    >
      {hint}
    </Notice>
  )
}
