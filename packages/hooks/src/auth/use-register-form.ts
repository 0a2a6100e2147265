'use client'

import { getFieldNeeds, type InitialLimit, type Member } from '@casino/sdk'
import type { FormOptions, FormValues, NoExtra, WithExtra } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { ruleMessages } from '../forms/rule-messages.js'
import { useCasinoContext } from '../provider/context.js'
import { useTranslate } from '../text/use-translate.js'
import { type AccountNameFormat, formatMessage } from './account-name-rule.js'
import {
  type RegisterNeeds,
  type RegisterSteps,
  type RegisterValues,
  registerSchema,
  type ValidRegistration,
} from './register-schema.js'
import { type CaptchaForm, useCaptchaForm } from './use-captcha-form.js'
import { useLostReply } from './use-lost-reply.js'
import { useRegister } from './use-register.js'

/** Parameters of `useRegisterForm`. */
export type UseRegisterFormParameters = {
  /** Called after the sign-in, even if that has unmounted the form, as it often does. */
  onSuccess?(member: Member): void
  /**
   * The optional steps to require. A step whose field is rendered is validated and sent even if not
   * listed.
   */
  steps?: RegisterSteps
  /** The code from an invite link. */
  inviteCode?: string
  /** The back end's rule for account names. It is then checked before a captcha is spent. */
  accountName?: AccountNameFormat
  /** Adds the field `staySignedIn`, unticked. Ticked, it keeps the sign-in on this device. */
  offerStaySignedIn?: boolean
}

/** What `useRegisterForm` gives. `steps` has no `limits` unless the provider has `protection`. */
export type RegisterForm<Extra extends FormValues = NoExtra> = CaptchaForm<
  WithExtra<RegisterValues, Extra>
> & {
  steps: RegisterSteps
  /** From the adapter. `steps` follows it already; leave out a name or phone that is `absent`. */
  needs: RegisterNeeds
  /** The `accountName` rule in words, to show beside the field. */
  accountHint: string | undefined
}

const blank: RegisterValues = {
  account: '',
  password: '',
  confirmPassword: '',
  realName: '',
  phone: '',
  inviteCode: '',
  withdrawalPassword: '',
  cpf: '',
  birthDate: '',
  depositLimit: '',
  lossLimit: '',
  timeLimit: '',
  captcha: '',
  adult: false,
  terms: false,
}

const registerInputs = {
  account: inputs.account,
  password: inputs.newPassword,
  confirmPassword: inputs.newPassword,
  realName: inputs.name,
  phone: inputs.phone,
  inviteCode: inputs.code,
  withdrawalPassword: inputs.withdrawalPassword,
  cpf: inputs.cpf,
  birthDate: { type: 'date', autoComplete: 'bday' },
  depositLimit: inputs.amount,
  lossLimit: inputs.amount,
  timeLimit: inputs.digits,
  captcha: inputs.code,
  adult: inputs.checkbox,
  terms: inputs.checkbox,
  staySignedIn: inputs.checkbox,
} as const

/** The registration form. A success also signs the new member in. Nothing is pre-ticked. */
export function useRegisterForm<Extra extends FormValues = NoExtra>({
  steps: given,
  inviteCode = '',
  accountName,
  offerStaySignedIn,
  onSuccess,
  ...parameters
}: UseRegisterFormParameters & FormOptions<RegisterValues, Extra> = {}): RegisterForm<Extra> {
  const { client, protection } = useCasinoContext()
  const t = useTranslate(ruleMessages)
  const needs = getFieldNeeds(client, 'register')
  const wanted = stepsFor(needs, given)
  const steps = { ...wanted, limits: protection && wanted.limits }
  const form = useCaptchaForm(
    {
      defaultValues: { ...blank, inviteCode, ...(offerStaySignedIn && { staySignedIn: false }) },
      schema: (option, isUsed) =>
        registerSchema({
          ...option,
          steps: withUsed(steps, isUsed),
          needs,
          accountName,
          language: client.language,
        }),
      inputs: () => registerInputs,
      draft: { visitor: 'register' },
      mutation: useRegister({ mutation: { onSuccess: (member) => onSuccess?.(member) } }),
      toParameters: (valid, captcha) => ({ ...valid, captcha, limits: limitsOf(valid) }),
    },
    parameters,
  )
  const accountHint = accountName && t(...formatMessage(accountName))
  return useLostReply('lost-reply.register', { ...form, steps, needs, accountHint })
}

/** The back end's needs win over the app's choice: otherwise nobody could register. */
function stepsFor(needs: RegisterNeeds, given: RegisterSteps | undefined): RegisterSteps {
  const steps = { ...given }
  for (const name of ['inviteCode', 'withdrawalPassword', 'cpf', 'birthDate', 'limits'] as const) {
    if (needs[name]) steps[name] = needs[name] === 'required'
  }
  return steps
}

/** Adds the steps whose fields are in use, so that nothing that a player fills in is dropped. */
function withUsed(steps: RegisterSteps, isUsed: (name: string) => boolean): RegisterSteps {
  return {
    ...steps,
    withdrawalPassword: steps.withdrawalPassword || isUsed('withdrawalPassword'),
    cpf: steps.cpf || isUsed('cpf'),
    birthDate: steps.birthDate || isUsed('birthDate'),
    limits: steps.limits || ['depositLimit', 'lossLimit', 'timeLimit'].some(isUsed),
    inviteCode: steps.inviteCode !== false || isUsed('inviteCode'),
  }
}

function limitsOf({
  depositLimit,
  lossLimit,
  timeLimit,
}: ValidRegistration): InitialLimit[] | undefined {
  const limits: InitialLimit[] = []
  if (depositLimit) limits.push({ kind: 'deposit', period: 'day', amount: depositLimit })
  if (lossLimit) limits.push({ kind: 'loss', period: 'day', amount: lossLimit })
  if (timeLimit) limits.push({ kind: 'time', minutes: timeLimit })
  return limits.length > 0 ? limits : undefined
}
