import { brand } from 'virtual:brand'
import { protectionMessages, useIdleSignOut, usePlayReminder, useTranslate } from '@casino/hooks'
import { IdleDialog, PlayReminderDialog, useToast } from '@casino/ui'
import type { ReactElement } from 'react'

/** The two clocks that run while a member is signed in, on every page and over a game. */
export default function MemberClocks(): ReactElement {
  const t = useTranslate(protectionMessages)
  const toast = useToast()
  const { idleSignOutMinutes, reminderMinutes } = brand.protection
  const reminder = usePlayReminder({ defaultMinutes: reminderMinutes })
  const idle = useIdleSignOut({
    minutes: idleSignOutMinutes,
    onSignOut: () => toast(t('protection.idle-signed-out'), 'neutral'),
  })
  return (
    <>
      <PlayReminderDialog reminder={reminder} />
      <IdleDialog idle={idle} />
    </>
  )
}
