import type { CasinoClient } from './create-casino-client.js'
import type { SignIn } from './session.js'

/** Makes a value lazily for each sign-in of each client, so that none reaches the next member. */
export function perSignIn<Value>(create: () => Value): (client: CasinoClient) => Value {
  const values = new WeakMap<SignIn, Value>()
  return (client) => {
    const signIn = client._internal.current()
    const value = values.get(signIn) ?? create()
    values.set(signIn, value)
    return value
  }
}
