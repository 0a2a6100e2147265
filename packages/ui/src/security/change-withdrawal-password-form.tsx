'use client'

import {
  type FormParameters,
  useChangeWithdrawalPasswordForm,
  useSecurityStatus,
  useTranslate,
} from '@casino/hooks'
import { forwardRef } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { ChangePasswordFields } from './change-password-fields.js'
import { IfOffered } from './if-offered.js'
import { uiSecurityMessages } from './messages.js'
import { PasswordChange } from './password-change.js'

/** Props of `ChangeWithdrawalPasswordForm`. */
export type ChangeWithdrawalPasswordFormProps = PartProps<
  'div',
  OwnFormProps<typeof useChangeWithdrawalPasswordForm> &
    FormParameters<void> & {
      /** The page where a member sets their first withdrawal password. */
      setPasswordHref: string
    }
>

/** Changes the withdrawal password. A member who has none is pointed to where it is set. */
export const ChangeWithdrawalPasswordForm = forwardRef<
  HTMLDivElement,
  ChangeWithdrawalPasswordFormProps
>(function ChangeWithdrawalPasswordForm(
  { onSuccess, setPasswordHref, formOptions, fields, ...props },
  ref,
) {
  const t = useTranslate(uiSecurityMessages)
  const form = useChangeWithdrawalPasswordForm({ ...formOptions, onSuccess })
  const hasPassword = useSecurityStatus().data?.hasWithdrawalPassword ?? true
  return (
    <Part as="div" data-part="change-withdrawal-password-form" {...props} ref={ref}>
      {hasPassword ? (
        <IfOffered operation="changeWithdrawalPassword">
          <PasswordChange kind="withdrawal" form={form}>
            {fields?.(form) ?? <ChangePasswordFields kind="withdrawal" form={form} />}
          </PasswordChange>
        </IfOffered>
      ) : (
        <Notice
          action={
            <ButtonLink variant="primary" href={setPasswordHref}>
              {t('ui.change-password.set-withdrawal-password')}
            </ButtonLink>
          }
        >
          {t('ui.change-password.no-withdrawal-password')}
        </Notice>
      )}
    </Part>
  )
})
