'use client'

import {
  usePauseForm,
  useProtectionEnabled,
  useSelfExclusionForm,
  useTranslate,
} from '@casino/hooks'
import type { Restriction } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { protectionLabels } from './messages.js'

/** Props of `RestrictionForm`. */
export type RestrictionFormProps = PartProps<
  'div',
  { type: Restriction['type']; onSuccess?(): void }
>

/**
 * Starts a pause or a self-exclusion, with one confirmation and no plea to stay. It is hidden unless
 * the provider has `protection`.
 */
export const RestrictionForm = forwardRef<HTMLDivElement, RestrictionFormProps>(
  function RestrictionForm({ type, onSuccess, ...props }, ref) {
    const t = useTranslate(protectionLabels)
    const form = {
      pause: usePauseForm({ onSuccess }),
      exclusion: useSelfExclusionForm({ onSuccess }),
    }[type]
    if (!useProtectionEnabled())
      return <Part as="div" data-part="restriction-form" hidden {...props} ref={ref} />
    function termLabel(term: string): string {
      if (term === 'permanent') return t('ui.break.permanent')
      return term === '1' ? t('ui.break.day') : t('ui.break.days', { days: term })
    }
    return (
      <Part as="div" data-part="restriction-form" data-type={type} {...props} ref={ref}>
        <Form
          form={form}
          submitLabel={t(`ui.break.${type}.submit`)}
          submitVariant="danger"
          success={t(`ui.break.${type}.active`)}
        >
          <p data-part="restriction-effect">{t('ui.break.effect')}</p>
          <ChoiceField
            field={form.field('term')}
            label={t('ui.break.term')}
            layout="chips"
            choices={form.terms.map((value) => ({ value, label: termLabel(value) }))}
          />
          <CheckboxField field={form.field('confirmed')} label={t('ui.break.confirm')} />
        </Form>
      </Part>
    )
  },
)
