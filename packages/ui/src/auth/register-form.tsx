'use client'

import {
  authMessages,
  type UseRegisterFormParameters,
  useRegisterForm,
  useTranslate,
} from '@casino/hooks'
import type { Member } from '@casino/sdk'
import { forwardRef, type ReactNode, useEffect, useState } from 'react'
import { Button } from '../controls/button.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { useFocusAfterStep } from '../security/use-focus-after-step.js'
import { CaptchaField } from './captcha-field.js'
import { CaptchaStep } from './captcha-step.js'
import type { ConsentLinks } from './consent-label.js'
import { LoginForm } from './login-form.js'
import { uiAuthMessages } from './messages.js'
import { RegisterConsents } from './register-consents.js'
import { RegisterFields } from './register-fields.js'
import { offerPlace, SignInOffer } from './sign-in-offer.js'
import { StaySignedInField } from './stay-signed-in-field.js'
import { StepIntro } from './step-intro.js'

/** What a site's registration asks for and links to. */
export type RegistrationOptions = ConsentLinks &
  Omit<UseRegisterFormParameters, 'onSuccess'> & {
    /** A warning of addiction and loss, shown above the consents. */
    riskWarning?: ReactNode
  }

/** Props of `RegisterForm`. */
export type RegisterFormProps = PartProps<
  'div',
  OwnFormProps<typeof useRegisterForm> &
    RegistrationOptions &
    UseRegisterFormParameters & {
      /** Runs in place of `onSuccess` if the account was there already, and the player signs in. */
      onSignIn?(member: Member): void
    }
>

/** Opens an account and signs in. Nothing is pre-ticked. Its children follow the submit button. */
export const RegisterForm = forwardRef<HTMLDivElement, RegisterFormProps>(function RegisterForm(
  {
    steps,
    inviteCode,
    accountName,
    offerStaySignedIn,
    termsHref,
    privacyHref,
    riskWarning,
    onSuccess,
    onSignIn,
    children,
    formOptions,
    fields,
    ...props
  },
  ref,
) {
  const t = useTranslate(uiAuthMessages)
  const failed = useTranslate(authMessages)('auth.register-failed')
  const form = useRegisterForm({
    ...formOptions,
    steps,
    inviteCode,
    accountName,
    offerStaySignedIn,
    onSuccess,
  })
  const { field, failure } = form
  // The sign-in opens in place, so that the registration is still filled in if it doesn't work.
  const [signIn, setSignIn] = useState<'open' | 'left'>()
  const accountId = field('account').props.id
  useEffect(() => {
    if (signIn === 'left') document.getElementById(accountId)?.focus()
  }, [signIn, accountId])

  const formRef = useFocusAfterStep(form.secondStep)

  const lost = failure?.kind === 'outcome-unknown'
  const place = offerPlace(failure)
  const offer = (
    <SignInOffer lostReply={lost ? form.error : undefined} onAccept={() => setSignIn('open')} />
  )

  return (
    <Part as="div" data-part="register-form" {...props} ref={ref}>
      {signIn === 'open' ? (
        <>
          <StepIntro title={t('ui.auth.try-sign-in')} text={t('ui.auth.try-sign-in-text')} />
          <LoginForm
            account={form.values.account}
            offerStaySignedIn={offerStaySignedIn}
            onSuccess={onSignIn}
          >
            <div data-part="auth-actions">
              <Button variant="quiet" onClick={() => setSignIn('left')}>
                {t('ui.auth.back-to-register')}
              </Button>
            </div>
          </LoginForm>
        </>
      ) : form.secondStep ? (
        <CaptchaStep form={form} step={form.secondStep} />
      ) : (
        <Form
          form={lost ? { ...form, error: undefined } : form}
          submitLabel={t('ui.auth.register-submit')}
          errorTitle={failure && failed}
          ref={formRef}
        >
          {fields?.(form) ?? (
            <RegisterFields form={form} afterAccount={place === 'account' && offer} />
          )}
          {fields && place === 'account' && offer}
          {/* Apart from the consents, so that it isn't ticked along with them. */}
          {offerStaySignedIn && <StaySignedInField form={form} />}
          <CaptchaField form={form}>{place === 'captcha' && offer}</CaptchaField>
          {riskWarning && <Notice>{riskWarning}</Notice>}
          <RegisterConsents form={form} termsHref={termsHref} privacyHref={privacyHref} />
          {place === 'end' && offer}
        </Form>
      )}
      {children}
    </Part>
  )
})
