'use client'

import { useAuthenticator, useServerMessage, useTranslate } from '@casino/hooks'
import type { Member } from '@casino/sdk'
import { forwardRef, type ReactElement } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { AuthenticatorSetup } from './authenticator-setup.js'
import { uiSecurityMessages } from './messages.js'
import { PasswordHint, type SupportHrefProp } from './password-hint.js'
import { RecoveryCodes } from './recovery-codes.js'

/** Props of `AuthenticatorSettings`. */
export type AuthenticatorSettingsProps = PartProps<'div', SupportHrefProp>

/** Turns an authenticator app on, with a QR code, a first code and recovery codes, and off again. */
export const AuthenticatorSettings = forwardRef<HTMLDivElement, AuthenticatorSettingsProps>(
  function AuthenticatorSettings({ supportHref, ...props }, ref) {
    const t = useTranslate(uiSecurityMessages)
    const serverMessage = useServerMessage()
    const { member, stage } = useAuthenticator()

    function view({ hasPassword }: Member): ReactElement {
      switch (stage.name) {
        case 'unavailable':
          return <Notice>{serverMessage('unsupported')}</Notice>
        case 'setup':
          return <AuthenticatorSetup {...stage} />
        case 'recovery-codes':
          return <RecoveryCodes {...stage} />
        case 'off':
          if (!hasPassword) return <PasswordHint supportHref={supportHref} />
          return (
            <Form key="off" form={stage.form} submitLabel={t('ui.authenticator.start')}>
              {stage.wasTurnedOff && (
                <Notice tone="success" tabIndex={-1} ref={focus}>
                  {t('ui.authenticator.turned-off')}
                </Notice>
              )}
              <p>{t('ui.authenticator.off-text')}</p>
              <TextField
                field={stage.form.field('password')}
                label={t('ui.authenticator.password')}
              />
            </Form>
          )
        case 'on':
          return (
            <Form
              key="on"
              form={stage.form}
              submitLabel={t('ui.authenticator.disable')}
              submitVariant="danger"
            >
              <Notice tone={stage.missedRecoveryCodes ? 'warning' : 'success'}>
                {t(
                  stage.missedRecoveryCodes
                    ? 'ui.authenticator.missed-codes'
                    : 'ui.authenticator.on-text',
                )}
              </Notice>
              <TextField
                field={stage.form.field('oneTimePassword')}
                label={t('ui.authenticator.any-code')}
                hint={t('ui.authenticator.disable-hint')}
              />
            </Form>
          )
      }
    }

    const state = member.data ? stage.name : viewState(member)
    return (
      <Part as="div" data-part="authenticator-settings" data-state={state} {...props} ref={ref}>
        <QueryView query={member} loading={<Skeleton count={3} />}>
          {view}
        </QueryView>
      </Part>
    )
  },
)

function focus(element: HTMLElement | null): void {
  element?.focus()
}
