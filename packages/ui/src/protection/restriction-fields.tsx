'use client'

import { type RestrictionForm, type RestrictionValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { ChoiceField } from '../forms/choice-field.js'
import { uiProtectionMessages } from './messages.js'
import { uiProtectionNoticeMessages } from './notice-messages.js'

/** Props of `RestrictionFields`. */
export type RestrictionFieldsProps = WithFieldInputProps<keyof RestrictionValues> & {
  /** What `usePauseForm` or `useSelfExclusionForm` gives. */
  form: RestrictionForm
}

/** The effect, length and confirmation of a pause or self-exclusion. */
export function RestrictionFields({ form, inputProps }: RestrictionFieldsProps): ReactElement {
  const t = useTranslate(uiProtectionMessages)
  const effect = useTranslate(uiProtectionNoticeMessages)('ui.break.effect')
  const bind = bindFields(form, inputProps)
  function termLabel(term: string): string {
    if (term === 'permanent') return t('ui.break.permanent')
    return term === '1'
      ? t('ui.break.day')
      : t('ui.break.days', { days: term, count: Number(term) })
  }

  return (
    <>
      <p data-part="restriction-effect">{effect}</p>
      <ChoiceField
        {...bind('term')}
        label={t('ui.break.term')}
        layout="chips"
        choices={form.terms.map((value) => ({ value, label: termLabel(value) }))}
      />
      <CheckboxField {...bind('confirmed')} label={t('ui.break.confirm')} />
    </>
  )
}
