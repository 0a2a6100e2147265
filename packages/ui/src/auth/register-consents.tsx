'use client'

import { type RegisterForm, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { ConsentLabel, type ConsentLinks } from './consent-label.js'
import { uiAuthMessages } from './messages.js'

/** Props of `RegisterConsents`. */
export type RegisterConsentsProps = PartProps<
  'div',
  ConsentLinks &
    WithFieldInputProps<'adult' | 'terms'> & {
      /** What `useRegisterForm` gives. */
      form: Pick<RegisterForm, 'field'>
    }
>

/** The two boxes that a new member ticks: being of age, and accepting the terms. */
export const RegisterConsents = forwardRef<HTMLDivElement, RegisterConsentsProps>(
  function RegisterConsents({ form, termsHref, privacyHref, inputProps, ...props }, ref) {
    const t = useTranslate(uiAuthMessages)
    const bind = bindFields(form, inputProps)
    return (
      <Part as="div" data-part="register-consents" {...props} ref={ref}>
        <CheckboxField {...bind('adult')} label={t('ui.auth.adult')} />
        <CheckboxField
          {...bind('terms')}
          label={<ConsentLabel termsHref={termsHref} privacyHref={privacyHref} />}
        />
      </Part>
    )
  },
)
