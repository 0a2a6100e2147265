'use client'

import { type IdleSignOut, type UsePlayReminderParameters, usePlayReminder } from '@casino/hooks'
import type { ReactElement } from 'react'
import { IdleDialog } from './idle-dialog.js'
import { PlayReminderDialog } from './play-reminder-dialog.js'

type ClockDialogsProps = UsePlayReminderParameters & { idle: IdleSignOut }

/** The reminder, and the warning before an idle sign-out. */
export function ClockDialogs({ idle, ...parameters }: ClockDialogsProps): ReactElement {
  return (
    <>
      <PlayReminderDialog reminder={usePlayReminder(parameters)} />
      <IdleDialog idle={idle} />
    </>
  )
}
