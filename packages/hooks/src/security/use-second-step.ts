'use client'

import { type CasinoError, formatPixKey, parsePixKey, sendCode } from '@casino/sdk'
import { useId, useMemo, useState, useSyncExternalStore } from 'react'
import { buildField } from '../forms/build-field.js'
import { focusFirst } from '../forms/focus-first.js'
import type { CasinoForm, Field, FormValues } from '../forms/form.js'
import { plainInputs } from '../forms/plain-inputs.js'
import { ruleMessages } from '../forms/rule-messages.js'
import type { SecondStep } from '../forms/second-step.js'
import { useCasinoMutation } from '../mutations/use-casino-mutation.js'
import { useSecondsUntil } from '../protection/use-seconds-until.js'
import { useCasinoClient } from '../provider/context.js'
import { createStore } from '../provider/store.js'
import { useErrorMessage } from '../text/use-error-message.js'
import { useTranslate } from '../text/use-translate.js'
import { readCode } from './read-code.js'

/** What `useSecondStep` gives. */
export type SecondStepState = Pick<
  CasinoForm<FormValues>,
  'props' | 'error' | 'failure' | 'isPending' | 'isSuccess'
> & {
  /** The code's field. Its error says whether the code was wrong, expired or already used. */
  field: Field
  /** Where the code went, or will go, if that is known. */
  destination: string | undefined
  /** False until the player asks for a code, where the back end sends none by itself. */
  isSent: boolean
  /** Absent where no code can be sent, as for an authenticator. */
  resend?: {
    /** Does nothing until `waitSeconds` is 0. */
    send(): void
    waitSeconds: number
    isPending: boolean
    isSuccess: boolean
  }
  /**
   * While it is true, the field uses the full keyboard, and only spaces are removed from its text.
   */
  isRecoveryCode: boolean
  setIsRecoveryCode(isRecoveryCode: boolean): void
}

const digitsInput = { ...plainInputs.oneTimeCode, inputMode: 'numeric' } as const
// The cooldown if the server gives none, so that a second tap doesn't send a second SMS.
const USUAL_WAIT_SECONDS = 30

/** The form for the code that a form's `secondStep` asks for. Mount it only while there is one. */
export function useSecondStep(step: SecondStep): SecondStepState {
  const { challenge, isPending } = step
  const { language } = useCasinoClient()
  const id = useId()
  const t = useTranslate(ruleMessages)
  const errorMessage = useErrorMessage()
  const [typed, setTyped] = useState('')
  const [isRecoveryCode, setIsRecoveryCode] = useState(false)
  const [isMissing, setIsMissing] = useState(false)
  // The server's error for a code is shown until the player edits the code or requests another.
  const [outdated, setOutdated] = useState<CasinoError | null>(null)
  // A store renders at once. With state, React 18 lets a second tap in before the wait has begun.
  const [resent] = useState(() => createStore<number | undefined>(undefined))
  const resentUntil = useSyncExternalStore(resent.subscribe, resent.get, resent.get)

  function replace(text: string): void {
    setTyped(text)
    setIsMissing(false)
    setOutdated(step.failure)
  }
  const sending = useCasinoMutation(
    { name: 'sendCode', effect: 'write', waitsForReload: false, action: sendCode },
    {
      onSuccess({ resendInSeconds = USUAL_WAIT_SECONDS }) {
        resent.set(Date.now() + resendInSeconds * 1000)
        replace('')
      },
    },
  )
  const askedUntil = useMemo(
    () => Date.now() + (challenge.resendInSeconds ?? 0) * 1000,
    [challenge],
  )
  const waitSeconds = useSecondsUntil(Math.max(askedUntil, resentUntil ?? 0)) ?? 0

  const refusal = step.failure === outdated ? null : step.failure
  const problem = refusal?.challenge?.problem && errorMessage(refusal)
  const isOnAField = refusal?.challenge || refusal?.fieldErrors?.captcha
  const failure = sending.error ?? (isOnAField ? null : refusal)

  return {
    props: {
      noValidate: true,
      method: 'post',
      onSubmit(event) {
        event.preventDefault()
        const code = readCode(typed, { isRecoveryCode })
        setIsMissing(!code)
        focusFirst(event.currentTarget, ['oneTimePassword'])
        if (!code) return
        if (!sending.isPending) sending.reset()
        step.answer(code, event.currentTarget)
      },
    },
    field: buildField({
      id,
      name: 'oneTimePassword',
      value: typed,
      error: isMissing ? t('rule.code.required') : problem,
      input: isRecoveryCode ? plainInputs.code : digitsInput,
      language,
      onRender() {},
      onEdit: (text) => replace(String(text)),
      onFormat: setTyped,
    }),
    destination: challenge.sentTo ?? shownPhone(challenge),
    isSent: challenge.isSent || resentUntil !== undefined,
    resend:
      challenge.resendInSeconds === undefined
        ? undefined
        : {
            send: () => void (waitSeconds > 0 || isPending || sending.mutate({ challenge })),
            waitSeconds,
            isPending: sending.isPending,
            isSuccess: sending.isSuccess,
          },
    isRecoveryCode,
    setIsRecoveryCode(isOn) {
      setIsRecoveryCode(isOn)
      replace(typed)
    },
    error: failure ? errorMessage(failure) : undefined,
    failure: sending.error ?? step.failure,
    isPending,
    isSuccess: false,
  }
}

function shownPhone({ channel, phone }: SecondStep['challenge']): string | undefined {
  if (channel !== 'sms' || !phone) return undefined
  const key = parsePixKey('phone', phone)
  return key.ok ? formatPixKey({ type: 'phone', value: key.value }) : phone
}
