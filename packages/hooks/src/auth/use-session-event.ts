'use client'

import type { SessionEvent } from '@casino/sdk'
import { useEffect } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'

/** Calls `listener` at each sign-in, sign-out, expiry, forced sign-out and token rotation. */
export function useSessionEvent(listener: (event: SessionEvent) => void): void {
  const { session } = useCasinoClient()
  const latest = useLatest(listener)
  useEffect(() => session.subscribe((event) => latest.current(event)), [session, latest])
}
