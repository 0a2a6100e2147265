import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { languageCode } from '../client/language-code.js'
import { pageHost } from '../client/page-host.js'
import * as operations from '../generated/operations.js'
import { type InitialLimit, sentLimit } from '../protection/initial-limit.js'
import { model } from '../wire/model.js'
import { id } from '../wire/scalars.js'
import { captchaFields } from './captcha-fields.js'
import type { LoginParameters } from './login.js'
import type { Member } from './member.js'
import { startSession, tokenReader } from './start-session.js'

/** Parameters of `register`. */
export type RegisterParameters = LoginParameters & {
  realName: string
  /** A mobile number as `parsePixKey('phone', …)` gives it. */
  phone: string
  withdrawalPassword?: string
  /** The introducer's code. */
  inviteCode?: string
  cpf?: string
  /** A calendar date, `YYYY-MM-DD`. */
  birthDate?: string
  limits?: readonly InitialLimit[]
}

const send: Action<RegisterParameters, string> = createAction({
  ...operations.register,
  request: ({ password, captcha, limits, ...parameters }, client) => ({
    name: parameters.account,
    password,
    password_confirmation: password,
    realname: parameters.realName,
    phone: parameters.phone,
    qk_pwd: parameters.withdrawalPassword,
    invite_code: parameters.inviteCode,
    register_site: client.site ?? pageHost(),
    lang: languageCode(client),
    ...captchaFields(captcha),
    cpf: parameters.cpf,
    birth_date: parameters.birthDate,
    limits: limits?.map(sentLimit),
  }),
  fieldNames: {
    name: 'account',
    realname: 'realName',
    password_confirmation: 'password',
    key: 'captcha',
  },
  anonymous: true,
  reply: tokenReader(model('Registered', { token: id }, (wire) => wire.token)),
})

/** Opens an account, signs in and gives the member. */
export async function register(
  client: CasinoClient,
  parameters: RegisterParameters,
): Promise<Member> {
  return startSession(client, parameters.staySignedIn, () => send(client, parameters))
}
