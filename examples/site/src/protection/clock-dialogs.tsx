import { brand } from 'virtual:brand'
import { type IdleSignOut, usePlayReminder } from '@casino/hooks'
import { IdleDialog, PlayReminderDialog } from '@casino/ui'
import type { ReactElement } from 'react'

/** The reminder, and the warning before an idle sign-out. */
export default function ClockDialogs({ idle }: { idle: IdleSignOut }): ReactElement {
  const reminder = usePlayReminder({ defaultMinutes: brand.protection.reminderMinutes })
  return (
    <>
      <PlayReminderDialog reminder={reminder} />
      <IdleDialog idle={idle} />
    </>
  )
}
