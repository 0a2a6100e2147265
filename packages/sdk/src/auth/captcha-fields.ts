import { hasOperation } from '../adapter/dialect.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { CaptchaAnswer } from './get-captcha.js'

type CaptchaFields = { key: string; captcha: string }

/** A captcha's answer on the wire. A back end that has no captcha gets neither field. */
export function captchaFields(client: CasinoClient, answer?: CaptchaAnswer): CaptchaFields {
  const sent = hasOperation(client, 'getCaptcha') ? answer : undefined
  // The contract requires both, and such a back end departs from it.
  return { key: sent?.key, captcha: sent?.code } as CaptchaFields
}
