'use client'

import type { Session } from '@casino/sdk'
import { framesOf, pausesOf, useRoll } from './play-state.js'

/** Whether the player may be at a game right now: one is in view, and no dialog has paused it. */
export function isGameInView(session: Session): boolean {
  const isOpen = framesOf(session).get().length > 0 && pausesOf(session).get().length === 0
  return isOpen && globalThis.document?.visibilityState !== 'hidden'
}

/** Marks a game frame as in view. The page can't see input to it, so the idle clock waits. */
export function useGameInView(inView = true): void {
  useRoll(framesOf, inView)
}
