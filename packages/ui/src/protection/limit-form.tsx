'use client'

import {
  limitKinds,
  limitPeriods,
  useLimitForm,
  useProtectionEnabled,
  useTranslate,
} from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { protectionLabels } from './messages.js'

/** Sets a deposit, loss or time limit. It is hidden unless the provider has `protection`. */
export const LimitForm = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function LimitForm(props, ref) {
    const t = useTranslate(protectionLabels)
    const form = useLimitForm()
    if (!useProtectionEnabled())
      return <Part as="div" data-part="limit-form" hidden {...props} ref={ref} />

    const isTime = form.values.kind === 'time'
    return (
      <Part as="div" data-part="limit-form" {...props} ref={ref}>
        <Form form={form} submitLabel={t('ui.limit.submit')} success={form.notice}>
          <ChoiceField
            field={form.field('kind')}
            label={t('ui.limit.kind')}
            layout="chips"
            choices={limitKinds.map((value) => ({ value, label: t(`ui.limit.kind.${value}`) }))}
          />
          {!isTime && (
            <ChoiceField
              field={form.field('period')}
              label={t('ui.limit.period')}
              layout="chips"
              choices={limitPeriods.map((value) => ({
                value,
                label: t(`ui.limit.period.${value}`),
              }))}
            />
          )}
          <TextField
            field={form.field('value')}
            label={t(isTime ? 'ui.limit.minutes' : 'ui.limit.amount')}
            prefix={!isTime && 'R$'}
            hint={t('ui.limit.timing')}
          />
          {form.isRaise && <Notice tone="warning">{t('ui.limit.raise')}</Notice>}
        </Form>
      </Part>
    )
  },
)
