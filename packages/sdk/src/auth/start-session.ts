import type { CasinoClient } from '../client/create-casino-client.js'
import { CasinoError } from '../client/error.js'
import { getMember } from './get-member.js'
import type { Member } from './member.js'

/** Signs in with the token that `obtainToken` gives, unless a newer sign-in got there first. */
export async function startSession(
  client: CasinoClient,
  obtainToken: () => Promise<string>,
): Promise<Member> {
  const { session } = client
  const epoch = session.getEpoch()
  const token = await obtainToken()
  if (session.getEpoch() !== epoch && session.getToken() !== null) {
    throw new CasinoError('rejected', { detail: 'a newer sign-in has replaced this one' })
  }
  session.setToken(token)
  return getMember(client, { shared: true })
}
