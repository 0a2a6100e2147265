'use client'

import { createInviteLink, type Member } from '@casino/sdk'
import { useMember } from '../auth/use-member.js'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useSelect, type ViewParameter } from '../queries/use-select.js'

/** What a member invites with. `code` and `link` are absent if the back end gave them no code. */
export type Invite = { memberId: string; inviterId?: string; code?: string; link?: string }

/** Parameters of `useInvite`. */
export type UseInviteParameters = {
  /** The page that the link opens, where `readInviteCode` gets the code back. Defaults to `/login`; outside a browser, give a whole address. */
  registrationUrl?: string
}

/** The member's invite code and link, their own id and their inviter's. */
export function useInvite<Selected = Invite>(
  parameters?: UseInviteParameters & ViewParameter<Member, Invite, Selected>,
): CasinoQueryResult<Selected>
// `ReturnType` reads the last signature, and would otherwise give `unknown` data.
export function useInvite(
  parameters?: UseInviteParameters & ViewParameter<Member, Invite>,
): CasinoQueryResult<Invite>
export function useInvite<Selected>({
  registrationUrl = '/login',
  query,
}: UseInviteParameters &
  ViewParameter<Member, Invite, Selected> = {}): CasinoQueryResult<Selected> {
  const toInvite = ({ id, inviterId, inviteCode: code }: Member): Invite => ({
    memberId: id,
    inviterId,
    code,
    link: code && createInviteLink(new URL(registrationUrl, globalThis.location?.href), code),
  })
  return useMember({ query: { ...query, select: useSelect(toInvite, query?.select) } })
}
