'use client'

import type { Session } from '@casino/sdk'
import { useEffect } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { perSession } from '../provider/per-session.js'
import { createStore, type Store } from '../provider/store.js'

/** A list that several parts of a page join and leave. */
type Roll = Store<readonly unknown[]> & { mark(entry: unknown, isOn: boolean): void }

function createRoll(): Roll {
  const store = createStore<readonly unknown[]>([])
  return {
    ...store,
    mark(entry, isOn) {
      const others = store.get().filter((other) => other !== entry)
      store.set(isOn ? [...others, entry] : others)
    },
  }
}

/** The game frames that are on the page. */
export const framesOf = /* @__PURE__ */ perSession(createRoll)

/** The games that are in a round. */
export const busyGamesOf = /* @__PURE__ */ perSession(createRoll)

/** Why games are paused: `idle` for the idle warning, and an entry for each reminder that is due. */
export const pausesOf = /* @__PURE__ */ perSession(createRoll)

/** Keeps the caller on a roll while `isOn`, under `name` or one of its own. */
export function useRoll(rollOf: (session: Session) => Roll, isOn: boolean, name?: string): void {
  const roll = rollOf(useCasinoClient().session)
  useEffect(() => {
    if (!isOn) return
    const entry = name ?? {}
    roll.mark(entry, true)
    return () => roll.mark(entry, false)
  }, [roll, isOn, name])
}
