'use client'

import { type FormEvent, useEffect, useId, useMemo, useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import * as z from 'zod/mini'
import { type CasinoMutationResult, shownIntent } from '../mutations/use-casino-mutation.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { errorMessages } from '../text/error-messages.js'
import type { Messages } from '../text/translate.js'
import { useErrorMessage } from '../text/use-error-message.js'
import { useTranslate } from '../text/use-translate.js'
import { buildField } from './build-field.js'
import { controlsOf, focusFirst } from './focus-first.js'
import type { CasinoForm, FormParameters, FormValues } from './form.js'
import type { Input } from './inputs.js'
import { ruleMessages } from './rule-messages.js'
import { useDraft } from './use-draft.js'
import { useRefusedFields } from './use-refused-fields.js'

/** Describes a form: its fields, its rules, and the mutation that it submits. */
export type FormDefinition<
  Values extends FormValues,
  Valid,
  Parameters,
  Result,
> = FormParameters<Result> & {
  defaultValues: Values
  /** Values that stand in while a field is empty, such as the only payment method. */
  fallbacks?: Partial<NoInfer<Values>>
  schema(values: NoInfer<Values>): z.ZodMiniType<Valid>
  inputs(values: NoInfer<Values>): { [Name in keyof NoInfer<Values>]?: Input }
  mutation: CasinoMutationResult<Parameters, Result>
  toParameters(valid: Valid): Parameters
  /** The field for each of the action's parameters, where their names differ. */
  fieldOf?: Readonly<Record<string, keyof Values & string>>
  /** Texts for this form's own rules. */
  messages?: Messages
  /** Names a member's form, whose draft then outlives an expired sign-in. */
  draft?: string
  /** While true, a submit does nothing. */
  blocked?: boolean
}

/** The one mechanism behind every form hook. */
export function useCasinoForm<Values extends FormValues, Valid, Parameters, Result>(
  definition: FormDefinition<Values, Valid, Parameters, Result>,
): CasinoForm<Values> {
  const { defaultValues, fallbacks, mutation, fieldOf, messages } = definition
  const { language } = useCasinoClient()
  const id = useId()
  const t = useTranslate(
    useMemo<Messages>(() => ({ ...errorMessages, ...ruleMessages, ...messages }), [messages]),
  )
  const errorMessage = useErrorMessage()

  // It holds only what was typed, so a field left alone follows defaults that load or change later.
  const form = useForm<FormValues>()
  const forgetDraft = useDraft(definition.draft, form)
  // Rules speak up at a submit, and from then on follow each keystroke.
  const [refusedByRules, setRefusedByRules] = useState(false)
  // The server's word on a field holds until the player edits that field.
  const [edited, setEdited] = useState<readonly string[]>([])
  const element = useRef<HTMLFormElement | undefined>(undefined)
  // The server may blame a field that the page leaves out, such as a step that is switched off.
  const [shown, setShown] = useState<readonly string[]>([])

  function complete(typed: FormValues): Values {
    const filled = Object.entries(fallbacks ?? {}).filter(([name, value]) => value && !typed[name])
    return { ...defaultValues, ...typed, ...Object.fromEntries(filled) }
  }
  const values = complete(form.watch())

  const errors: Record<string, string> = {}
  const refused = useRefusedFields(mutation.error, values, fieldOf)
  const issues = refusedByRules ? z.safeParse(definition.schema(values), values).error?.issues : []
  for (const issue of issues ?? []) {
    errors[String(issue.path[0])] ??= t(issue.message, issue.code === 'custom' ? issue.params : {})
  }
  for (const { name, text } of refused) {
    if (name in values && !edited.includes(name)) errors[name] ??= text
  }

  function reset(): void {
    form.reset()
    forgetDraft()
    setRefusedByRules(false)
  }

  const intent = mutation[shownIntent]
  const latest = useLatest({ reset, onSuccess: definition.onSuccess, errors })
  useEffect(
    () =>
      intent?.offerSuccess((result) => {
        latest.current.reset()
        latest.current.onSuccess?.(result)
      }),
    [intent, latest],
  )
  useEffect(() => {
    if (mutation.error) focusFirst(element.current, Object.keys(latest.current.errors))
  }, [mutation.error, latest])

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    // The form shows one intent: to its outcome and, after a success, until the next edit.
    if (mutation.isPending || mutation.isSuccess || definition.blocked) return
    element.current = event.currentTarget
    setShown(controlsOf(element.current).map(([name]) => name))
    mutation.reset()
    setEdited([])

    const typed = complete(form.getValues())
    const { data, error } = z.safeParse(definition.schema(typed), typed)
    setRefusedByRules(error !== undefined)
    if (error) {
      focusFirst(
        element.current,
        error.issues.map(({ path }) => String(path[0])),
      )
      return
    }
    // The draft goes even if the player has left: coming back to it would invite a second send.
    mutation.mutateAsync(definition.toParameters(data)).then(forgetDraft, () => {})
  }

  function replace(name: string, text: string): void {
    form.setValue(name, text)
  }

  function setValue(name: string, value: string | boolean): void {
    if (mutation.isSuccess) mutation.reset()
    form.setValue(name, value)
    setEdited((names) => (names.includes(name) ? names : [...names, name]))
  }

  function formError(): string | undefined {
    const elsewhere = refused.find(
      ({ name }) => !(name in values) || (shown.length > 0 && !shown.includes(name)),
    )
    if (elsewhere) return elsewhere.text
    if (mutation.error && refused.length === 0) return errorMessage(mutation.error)
    return Object.keys(errors).length > 0 ? t('error.form') : undefined
  }

  const inputs = definition.inputs(values)
  return {
    props: { onSubmit, noValidate: true, method: 'post' },
    field: (name) =>
      buildField({
        id: `${id}${name}`,
        name,
        value: values[name],
        error: errors[name],
        input: inputs[name],
        language,
        onEdit: (value) => setValue(name, value),
        onFormat: (text) => replace(name, text),
      }),
    values,
    setValue,
    clear: (name) => replace(name, ''),
    reset() {
      reset()
      if (!mutation.isPending) mutation.reset()
    },
    error: formError(),
    failure: mutation.error,
    isPending: mutation.isPending,
    isSuccess: mutation.isSuccess,
  }
}
