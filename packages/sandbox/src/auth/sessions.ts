import type { Session } from '../state/sign-in.js'
import { MINUTE } from '../world/calendar.js'
import { isOn, issueKey, type World } from '../world/world.js'

// Under constant rotation, calls that were sent side by side must all get through.
const GRACE = MINUTE

/** Signs an account in and gives its token. Its other sign-ins stay open. */
export function openSession(world: World, account: string): string {
  const token = issueKey(world, `token:${account}`)
  const replaced = new Map<string, number>()
  world.sessions.set(token, { account, token, replaced, isRotationDue: false, isOpen: true })
  return token
}

/** The open session that the request's bearer token belongs to. */
export function sessionOf(world: World, request: Request): Session | undefined {
  const token = /^Bearer +(.+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? ''
  const session = world.sessions.get(token)
  if (!session?.isOpen) return undefined
  const works = session.token === token || world.now() < (session.replaced.get(token) ?? 0)
  return works ? session : undefined
}

/** Ends an account's sign-ins, except the one to `keep`. */
export function closeSessions(world: World, account: string, keep?: Session): void {
  for (const session of world.sessions.values())
    if (session.account === account && session !== keep) session.isOpen = false
}

/** Makes the next successful reply to this token replace it. */
export function requestRotation(world: World, token: string): void {
  const session = world.sessions.get(token)
  if (!session) throw new RangeError('The sandbox did not issue this token.')
  session.isRotationDue = true
}

/** Replaces the session's token if that is due, and gives the new one. */
export function rotateIfDue(world: World, session: Session): string | undefined {
  if (!session.isOpen) return undefined
  if (session.isRotationDue) session.isRotationDue = false
  else if (isOn(world, 'rotating-tokens', session.account))
    session.replaced.set(session.token, world.now() + GRACE)
  else return undefined

  session.token = issueKey(world, `token:${session.account}`)
  world.sessions.set(session.token, session)
  return session.token
}
