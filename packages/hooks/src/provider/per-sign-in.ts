import type { Session } from '@casino/sdk'
import { perSession } from './per-session.js'

/** Makes a value lazily for each sign-in, so that what one member left never reaches the next. */
export function perSignIn<Value>(create: () => Value): (session: Session) => Value {
  const slotOf = perSession((session) => ({ epoch: session.getEpoch(), value: create() }))
  return (session) => {
    const slot = slotOf(session)
    const epoch = session.getEpoch()
    if (slot.epoch !== epoch) Object.assign(slot, { epoch, value: create() })
    return slot.value
  }
}
