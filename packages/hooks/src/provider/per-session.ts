import type { Session } from '@casino/sdk'

/** Makes a value lazily for each client's session, so that no state is shared between clients. */
export function perSession<Value>(
  create: (session: Session) => Value,
): (session: Session) => Value {
  const values = new WeakMap<Session, Value>()
  return (session) => {
    const value = values.get(session) ?? create(session)
    values.set(session, value)
    return value
  }
}
