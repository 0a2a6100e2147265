'use client'

import type { Captcha } from '@casino/sdk'
import { useId } from 'react'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { captchaQuery } from './captcha-query.js'

/** A captcha of this component's own. Call `refetch` after every attempt. */
export function useCaptcha<Selected = Captcha>(
  parameters?: QueryParameter<Captcha, Selected>,
): CasinoQueryResult<Selected>
// `ReturnType` reads the last signature, and would otherwise give `unknown` data.
export function useCaptcha(parameters?: QueryParameter<Captcha>): CasinoQueryResult<Captcha>
export function useCaptcha<Selected>({
  query,
}: QueryParameter<Captcha, Selected> = {}): CasinoQueryResult<Selected> {
  const owner = useId()
  return useCasinoQuery((client) => captchaQuery(client, { owner }), query)
}
