import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'
import { captchaFields } from './captcha-fields.js'
import type { LoginParameters } from './login.js'

/** Parameters of `requestPasswordReset`. */
export type RequestPasswordResetParameters = Pick<
  LoginParameters,
  'account' | 'captcha' | 'signal' | 'extra'
>

/**
 * Asks for a code to the account's bound e-mail. The answer doesn't say whether there is one. The
 * call is an extension: offer it where the site's config has `hasPasswordReset`.
 */
export async function requestPasswordReset(
  client: CasinoClient,
  { account, captcha, signal, extra }: RequestPasswordResetParameters,
): Promise<void> {
  return changeCall(client, operations.requestPasswordReset, {
    fields: { name: account, ...captchaFields(captcha) },
    fieldNames: { name: 'account', key: 'captcha' },
    anonymous: true,
    reply: done,
    signal,
    extra,
  })
}
