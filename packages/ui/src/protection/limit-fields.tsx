'use client'

import {
  type LimitForm,
  type LimitValues,
  limitKinds,
  limitPeriods,
  useTranslate,
} from '@casino/hooks'
import type { ReactElement } from 'react'
import { Notice } from '../feedback/notice.js'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { uiProtectionMessages } from './messages.js'

/** Props of `LimitFields`. */
export type LimitFieldsProps = WithFieldInputProps<keyof LimitValues> & {
  /** What `useLimitForm` gives. */
  form: LimitForm
}

/** A limit’s kind, period and value, with the warning about a raise. */
export function LimitFields({ form, inputProps }: LimitFieldsProps): ReactElement {
  const t = useTranslate(uiProtectionMessages)
  const bind = bindFields(form, inputProps)
  const isTime = form.values.kind === 'time'
  return (
    <>
      <ChoiceField
        {...bind('kind')}
        label={t('ui.limit.kind')}
        layout="chips"
        choices={limitKinds.map((value) => ({ value, label: t(`ui.limit.kind.${value}`) }))}
      />
      {!isTime && (
        <ChoiceField
          {...bind('period')}
          label={t('ui.limit.period')}
          layout="chips"
          choices={limitPeriods.map((value) => ({
            value,
            label: t(`ui.limit.period.${value}`),
          }))}
        />
      )}
      <TextField
        {...bind('value')}
        label={t(isTime ? 'ui.limit.minutes' : 'ui.limit.amount')}
        prefix={!isTime && 'R$'}
        hint={t('ui.limit.timing')}
      />
      {form.isRaise && <Notice tone="warning">{t('ui.limit.raise')}</Notice>}
    </>
  )
}
