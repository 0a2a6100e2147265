'use client'

import { useMemo } from 'react'
import { useMemberId } from '../auth/use-member-id.js'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import type { Clock, OpenClock } from './clock.js'

/** The member's clock, once the server has been asked who they are. A visitor has none. */
export function useClock<Times>(open: OpenClock<Times>): Clock<Times> | undefined {
  const client = useCasinoClient()
  const { status, epoch } = useSession()
  const { data: memberId, isFetched } = useMemberId()
  const signIn = status === 'member' && isFetched ? epoch : undefined
  return useMemo(
    () => (signIn === undefined ? undefined : open(client, memberId)),
    [open, client, memberId, signIn],
  )
}
