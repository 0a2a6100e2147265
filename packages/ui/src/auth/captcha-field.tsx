'use client'

import { type CaptchaForm, type Field, type LoginValues, useTranslate } from '@casino/hooks'
import { RefreshCw } from 'lucide-react'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import type { WithInputProps } from '../controls/input.js'
import type { PartProps } from '../controls/part-props.js'
import { viewState } from '../feedback/query-view.js'
import { TextField } from '../forms/text-field.js'
import { uiAuthMessages } from './messages.js'

/** Props of `CaptchaField`. Its children stand under the input. */
export type CaptchaFieldProps = PartProps<
  'div',
  WithInputProps & {
    /** What a form hook with a captcha gives, such as `useLoginForm`. */
    form: Pick<CaptchaForm<LoginValues>, 'hasCaptcha' | 'captcha' | 'renewCaptcha'> & {
      field(name: 'captcha'): Field
    }
  }
>

/** The captcha's picture, its renew button and the field for its code, if the back end has one. */
export const CaptchaField = forwardRef<HTMLDivElement, CaptchaFieldProps>(function CaptchaField(
  { form, ...props },
  ref,
) {
  const t = useTranslate(uiAuthMessages)
  const { hasCaptcha, captcha, renewCaptcha } = form
  if (!hasCaptcha) return null
  // After a failed renewal the old picture is still in the cache, but it has been used up.
  const picture = captcha.isError || captcha.isFetching ? undefined : captcha.data

  return (
    <TextField
      field={form.field('captcha')}
      label={t('ui.auth.captcha')}
      hint={captcha.isError && <span role="alert">{t('ui.auth.captcha-failed')}</span>}
      suffix={
        <>
          <span data-part="captcha" data-state={viewState({ ...captcha, data: picture })}>
            {picture && (
              <img
                src={picture.imageUrl}
                alt={t('ui.auth.captcha-image')}
                width={120}
                height={40}
              />
            )}
          </span>
          <Button variant="icon" aria-label={t('ui.auth.captcha-renew')} onClick={renewCaptcha}>
            <Icon name="refresh" glyph={RefreshCw} />
          </Button>
        </>
      }
      {...props}
      ref={ref}
    />
  )
})
