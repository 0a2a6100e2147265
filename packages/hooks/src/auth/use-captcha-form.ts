'use client'

import type { Captcha, CaptchaAnswer, Member } from '@casino/sdk'
import { useEffect } from 'react'
import type { CasinoForm, FormValues } from '../forms/form.js'
import { type FormDefinition, useCasinoForm } from '../forms/use-casino-form.js'
import { useLatest } from '../provider/use-latest.js'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useCaptcha } from './use-captcha.js'

/** A form with a captcha, which is replaced after every failed attempt. */
export type CaptchaForm<Values extends FormValues> = CasinoForm<Values> & {
  captcha: CasinoQueryResult<Captcha>
  /** Fetches another picture, and empties the code. */
  renewCaptcha(): void
}

type WithCaptcha = { captcha: string }

/** What the login and registration forms share. */
export function useCaptchaForm<
  Values extends FormValues & WithCaptcha,
  Valid extends WithCaptcha,
  Parameters,
>(
  definition: Omit<
    FormDefinition<Values, Valid, Parameters, Member>,
    'toParameters' | 'onSuccess'
  > & {
    toParameters(valid: Valid, captcha: CaptchaAnswer): Parameters
  },
): CaptchaForm<Values> {
  // A picture that changes under the player's fingers is worse than one that has expired.
  const captcha = useCaptcha({ query: { refetchOnWindowFocus: false } })
  const form = useCasinoForm({
    ...definition,
    toParameters: (valid) =>
      definition.toParameters(valid, { key: captcha.data?.key ?? '', code: valid.captcha }),
  })

  function renewCaptcha(): void {
    form.clear('captcha')
    void captcha.refetch()
  }
  const renew = useLatest(renewCaptcha)
  useEffect(() => {
    if (form.failure) renew.current()
  }, [form.failure, renew])

  return { ...form, captcha, renewCaptcha }
}
