'use client'

import type { Session } from '@casino/sdk'
import { useEffect } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { perSession } from '../provider/per-session.js'

const framesOf = perSession(() => new Set<object>())

/** Whether the player can see a game frame right now. */
export function isGameInView(session: Session): boolean {
  return framesOf(session).size > 0 && globalThis.document?.visibilityState !== 'hidden'
}

/** Marks a game frame as in view. The page can't see input to it, so the idle clock waits. */
export function useGameInView(inView = true): void {
  const frames = framesOf(useCasinoClient().session)
  useEffect(() => {
    if (!inView) return
    const frame = {}
    frames.add(frame)
    return () => void frames.delete(frame)
  }, [frames, inView])
}
