'use client'

import { type FormParameters, useChangePasswordForm, useSecurityStatus } from '@casino/hooks'
import { forwardRef } from 'react'
import type { PartProps } from '../controls/part-props.js'
import { PasswordChangeFields } from './password-change-fields.js'
import { PasswordHint, type SupportHrefProp } from './password-hint.js'

/** Props of `ChangePasswordForm`. */
export type ChangePasswordFormProps = PartProps<'div', FormParameters<void> & SupportHrefProp>

/** Changes the login password. A member who has none is pointed to support. */
export const ChangePasswordForm = forwardRef<HTMLDivElement, ChangePasswordFormProps>(
  function ChangePasswordForm({ onSuccess, supportHref, ...props }, ref) {
    const form = useChangePasswordForm({ onSuccess })
    const hasPassword = useSecurityStatus().data?.hasPassword ?? true
    return (
      <div data-part="change-password-form" {...props} ref={ref}>
        {hasPassword ? (
          <PasswordChangeFields kind="login" form={form} />
        ) : (
          <PasswordHint supportHref={supportHref} />
        )}
      </div>
    )
  },
)
