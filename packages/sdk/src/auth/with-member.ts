import type { CasinoClient } from '../client/create-casino-client.js'
import { CasinoError } from '../client/error.js'
import { getMember } from './get-member.js'
import type { Member } from './member.js'

/** Who is signed in, for calls that must say so. */
export type MemberIdentity = Pick<Member, 'id' | 'account' | 'site'>

/**
 * Runs `use` with the signed-in member, who is looked up once an epoch. If someone else signs in
 * meanwhile, it doesn't run: what one member began is never sent with another's token.
 */
export async function withMember<Result>(
  client: CasinoClient,
  use: (member: MemberIdentity) => Promise<Result>,
): Promise<Result> {
  const signIn = client._internal.current()
  const { id, account, site } = signIn.member ?? (await getMember(client, { shared: true }))
  if (client._internal.current() !== signIn) throw signInChanged()
  return use({ id, account, site: site ?? client.site })
}

/** The error for work that outlived the sign-in that began it. */
export function signInChanged(): CasinoError {
  return new CasinoError('unauthenticated', { detail: 'the sign-in changed; nothing was sent' })
}
