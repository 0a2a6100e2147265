import { brand } from 'virtual:brand'
import { MemberClocks as Clocks } from '@casino/ui'
import type { ReactElement } from 'react'

/** The reminder and the idle sign-out, at the brand's times, on every page and over a game. */
export function MemberClocks(): ReactElement {
  const { idleSignOutMinutes, reminderMinutes, roundWaitSeconds } = brand.protection
  return (
    <Clocks
      idleMinutes={idleSignOutMinutes}
      reminderMinutes={reminderMinutes}
      roundWaitSeconds={roundWaitSeconds}
    />
  )
}
