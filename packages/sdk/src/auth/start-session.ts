import type { CasinoClient } from '../client/create-casino-client.js'
import { CasinoError } from '../client/error.js'
import type { Reader } from '../wire/reader.js'
import { getMember } from './get-member.js'
import type { Member } from './member.js'

/** Reads the token of a sign-in. With `cookie` there is none to read, and the session makes a mark. */
export function tokenReader(read: Reader<string>): Reader<string> {
  return (body, reading) => (reading.client._internal.hasCookie ? 'cookie' : read(body, reading))
}

/** Signs in with the token that `obtainToken` gives, unless a sign-in or sign-out overtakes it. */
export async function startSession(
  client: CasinoClient,
  keep: boolean | undefined,
  obtainToken: () => Promise<string>,
): Promise<Member> {
  const { session } = client
  // Not told by the epoch, which also moves when an old token expires during the attempt.
  let overtaken = false
  const unsubscribe = session.subscribe((event) => {
    overtaken ||= event === 'signed-in' || event === 'signed-out'
  })
  try {
    const token = await obtainToken()
    if (!overtaken) {
      session.setToken(token, { keep })
      overtaken = false
      const member = await getMember(client, { shared: true })
      if (!overtaken) return member
    }
    throw new CasinoError('rejected', {
      detail: 'a later sign-in or sign-out has replaced this one',
    })
  } finally {
    unsubscribe()
  }
}
