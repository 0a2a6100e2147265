'use client'

import { type FormParameters, useChangePasswordForm, useMember, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { IfOffered } from './if-offered.js'
import { securityLabels } from './messages.js'
import { PasswordChangeFields } from './password-change-fields.js'
import { PasswordHint, type SupportHrefProp } from './password-hint.js'

/** Props of `ChangePasswordForm`. */
export type ChangePasswordFormProps = PartProps<'div', FormParameters<void> & SupportHrefProp>

/** Changes the login password. A member who has none is pointed to support. */
export const ChangePasswordForm = forwardRef<HTMLDivElement, ChangePasswordFormProps>(
  function ChangePasswordForm({ onSuccess, supportHref, ...props }, ref) {
    const form = useChangePasswordForm({ onSuccess })
    const t = useTranslate(securityLabels)
    const { account = '', hasPassword = true } = useMember().data ?? {}
    return (
      <Part as="div" data-part="change-password-form" {...props} ref={ref}>
        {hasPassword ? (
          <IfOffered operation="changePassword">
            <PasswordChangeFields kind="login" form={form}>
              {/* A password manager reads here whose password it should update. */}
              <input hidden readOnly name="username" autoComplete="username" value={account} />
              <p data-part="field-hint">{t('ui.change-password.login.other-devices')}</p>
            </PasswordChangeFields>
          </IfOffered>
        ) : (
          <PasswordHint supportHref={supportHref} />
        )}
      </Part>
    )
  },
)
