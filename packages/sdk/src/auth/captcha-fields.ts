import type { CaptchaAnswer } from './get-captcha.js'

/** A captcha's answer on the wire. A back end that is declared to have none gets neither field. */
export function captchaFields(answer?: CaptchaAnswer): { key: string; captcha: string } {
  return { key: answer?.key ?? '', captcha: answer?.code ?? '' }
}
