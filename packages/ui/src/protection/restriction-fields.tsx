'use client'

import { type RestrictionForm, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { CheckboxField } from '../forms/checkbox-field.js'
import { ChoiceField } from '../forms/choice-field.js'
import { uiProtectionMessages } from './messages.js'

/** Props of `RestrictionFields`. */
export type RestrictionFieldsProps = {
  /** What `usePauseForm` or `useSelfExclusionForm` gives. */
  form: RestrictionForm
}

/** What a break does, its length and its confirmation. */
export function RestrictionFields({ form }: RestrictionFieldsProps): ReactElement {
  const t = useTranslate(uiProtectionMessages)
  function termLabel(term: string): string {
    if (term === 'permanent') return t('ui.break.permanent')
    return term === '1' ? t('ui.break.day') : t('ui.break.days', { days: term })
  }

  return (
    <>
      <p data-part="restriction-effect">{t('ui.break.effect')}</p>
      <ChoiceField
        field={form.field('term')}
        label={t('ui.break.term')}
        layout="chips"
        choices={form.terms.map((value) => ({ value, label: termLabel(value) }))}
      />
      <CheckboxField field={form.field('confirmed')} label={t('ui.break.confirm')} />
    </>
  )
}
