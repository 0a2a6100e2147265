'use client'

import {
  type UseReminderIntervalParameters,
  useMember,
  useReminderInterval,
  useTranslate,
} from '@casino/hooks'
import { forwardRef, useId } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Select, type SelectInputProps } from '../controls/select.js'
import { uiProtectionMessages } from './messages.js'
import { useMinutes } from './use-minutes.js'

/** Props of `ReminderSettings`. */
export type ReminderSettingsProps = PartProps<
  'div',
  UseReminderIntervalParameters & {
    /** Props for the select: `ref`, `disabled`, `autoFocus`, handlers and so on. */
    inputProps?: SelectInputProps
  }
>

/** Chooses the interval between play reminders. The choice is kept on this device. */
export const ReminderSettings = forwardRef<HTMLDivElement, ReminderSettingsProps>(
  function ReminderSettings({ defaultMinutes, inputProps, ...props }, ref) {
    const t = useTranslate(uiProtectionMessages)
    const write = useMinutes()
    const id = useId()
    // The choice is stored by member, so there is none to make until the member is known.
    const { data: memberId } = useMember({ query: { select: (member) => member.id } })
    const { minutes, choices, choose } = useReminderInterval({ defaultMinutes })
    const offered = [...new Set([...choices, ...(minutes ? [minutes] : [])])].sort((a, b) => a - b)
    return (
      <Part as="div" data-part="reminder-settings" {...props} ref={ref}>
        <label data-part="field-label" htmlFor={id}>
          {t('ui.reminder.interval')}
        </label>
        <Select
          inputProps={inputProps}
          id={id}
          disabled={memberId === undefined}
          value={minutes || ''}
          onChange={({ target }) => choose(Number(target.value) || false)}
        >
          {offered.map((value) => (
            <option key={value} value={value}>
              {write(value)}
            </option>
          ))}
          <option value="">{t('ui.reminder.off')}</option>
        </Select>
      </Part>
    )
  },
)
