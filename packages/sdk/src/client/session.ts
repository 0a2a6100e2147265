import type { Member } from '../auth/member.js'
import { type CasinoStorage, storageKeys } from './storage.js'

/** Why the token changed. Every event but `rotated` starts a new epoch. */
export type SessionEvent = 'signed-in' | 'signed-out' | 'expired' | 'forced-offline' | 'rotated'

/** The token, and the epoch that tells one sign-in from the next. */
export type Session = {
  getToken(): string | null
  /** Starts a new epoch, signed in with `token` or, with `null`, as a visitor. */
  setToken(token: string | null): void
  /** Counts sign-ins and sign-outs. Token rotation leaves it alone. */
  getEpoch(): number
  /** Adopts a token that another page has stored, or removed, since this client read it. */
  sync(): void
  /** Calls `listener` after each change, and returns a function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void
}

/** What belongs to one epoch, and is dropped with it. */
export type SignIn = {
  readonly epoch: number
  token: string | null
  member?: Member
  memberRequest?: Promise<Member>
  readonly inFlight: Map<string, Promise<unknown>>
}

/** The session as the SDK itself sees it. */
export type SessionStore = {
  session: Session
  current(): SignIn
  change(token: string | null, event: SessionEvent): void
}

/** Creates the session of one client, over a storage that doesn't throw. */
export function createSessionStore(storage: CasinoStorage): SessionStore {
  const listeners = new Set<(event: SessionEvent) => void>()
  const storedToken = (): string | null => usable(storage.getItem(storageKeys.token))
  let signIn: SignIn = { epoch: 0, token: storedToken(), inFlight: new Map() }

  function change(token: string | null, event: SessionEvent): void {
    if (event === 'rotated') signIn.token = token
    else signIn = { epoch: signIn.epoch + 1, token, inFlight: new Map() }

    // Removed first: if a full storage refuses the new token, a reload must not revive the old one.
    storage.removeItem(storageKeys.token)
    if (token) storage.setItem(storageKeys.token, token)
    if (event === 'forced-offline') {
      for (const key of Object.values(storageKeys)) storage.removeItem(key)
    }
    for (const listener of [...listeners]) {
      try {
        listener(event)
      } catch (error) {
        // An app's bug must not fail the call that rotated the token, nor keep a sign-out from others.
        globalThis.reportError?.(error)
      }
    }
  }

  const session: Session = {
    getToken: () => signIn.token,
    getEpoch: () => signIn.epoch,
    setToken: (token) => change(usable(token), usable(token) ? 'signed-in' : 'signed-out'),
    sync() {
      if (storedToken() !== signIn.token) session.setToken(storedToken())
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
  return { session, current: () => signIn, change }
}

// A header can carry only printable ASCII, so anything else would fail every call for good.
function usable(token: string | null): string | null {
  return token?.trim().match(/^[ -~]+$/)?.[0] ?? null
}
