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
export function useCaptcha({ query }: QueryParameter<Captcha> = {}): CasinoQueryResult<Captcha> {
  const owner = useId()
  return useCasinoQuery((client) => captchaQuery(client, { owner }), query)
}
