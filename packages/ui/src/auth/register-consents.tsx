'use client'

import { type RegisterForm, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { ConsentLabel, type ConsentLinks } from './consent-label.js'
import { uiAuthFormMessages } from './form-messages.js'

/** Props of `RegisterConsents`. */
export type RegisterConsentsProps = PartProps<
  'div',
  ConsentLinks & {
    /** What `useRegisterForm` gives. */
    form: Pick<RegisterForm, 'field'>
  }
>

/** The two boxes that a new member ticks: being of age, and accepting the terms. */
export const RegisterConsents = forwardRef<HTMLDivElement, RegisterConsentsProps>(
  function RegisterConsents({ form: { field }, termsHref, privacyHref, ...props }, ref) {
    const t = useTranslate(uiAuthFormMessages)
    return (
      <Part as="div" data-part="register-consents" {...props} ref={ref}>
        <CheckboxField field={field('adult')} label={t('ui.auth.adult')} />
        <CheckboxField
          field={field('terms')}
          label={<ConsentLabel termsHref={termsHref} privacyHref={privacyHref} />}
        />
      </Part>
    )
  },
)
