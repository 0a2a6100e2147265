'use client'

import { type PlayReminder, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { uiProtectionMessages } from './messages.js'
import { useMinutes } from './use-minutes.js'

/** Props of `PlayReminderDialog`. */
export type PlayReminderDialogProps = PartProps<
  'div',
  { /** What `usePlayReminder` gives. */ reminder: Omit<PlayReminder, 'interval'> }
>

/** While a reminder is due, shows the time played and its result. Neither answer is favoured. */
export const PlayReminderDialog = forwardRef<HTMLDivElement, PlayReminderDialogProps>(
  function PlayReminderDialog({ reminder, ...props }, ref) {
    const t = useTranslate(uiProtectionMessages)
    const minutes = useMinutes()
    const { isDue, minutesPlayed = 0, netResult, isResultLoading, stop, goOn } = reminder
    const isMissing = netResult === undefined
    const placeholder = t(isResultLoading ? 'ui.reminder.loading' : 'ui.reminder.unknown')
    const actions = (
      <>
        <Button onClick={stop}>{t('ui.reminder.stop')}</Button>
        <Button onClick={goOn}>{t('ui.reminder.go-on')}</Button>
      </>
    )
    return (
      <Part as="div" data-part="play-reminder-dialog" {...props} ref={ref}>
        {isDue && (
          <Dialog title={t('ui.reminder.title')} onClose={goOn} actions={actions}>
            <Facts
              layout="tiles"
              facts={[
                { label: t('ui.reminder.time'), value: minutes(minutesPlayed) },
                {
                  label: t('ui.reminder.net'),
                  value: isMissing ? placeholder : <Amount value={netResult} signed />,
                },
              ]}
            />
            {isMissing && !isResultLoading && <p role="status">{t('ui.reminder.unknown-text')}</p>}
          </Dialog>
        )}
      </Part>
    )
  },
)
