'use client'

import { createInviteLink } from '@casino/sdk'
import { useMember } from '../auth/use-member.js'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'

/** What a member invites with. `code` and `link` are absent if the back end gave them no code. */
export type Invite = { memberId: string; inviterId?: string; code?: string; link?: string }

/** Parameters of `useInvite`. */
export type UseInviteParameters = {
  /** The page that the link opens, where `readInviteCode` gets the code back. Defaults to `/login`. */
  registrationUrl?: string
}

/** The member's invite code and link, their own id and their inviter's. */
export function useInvite({
  registrationUrl = '/login',
}: UseInviteParameters = {}): CasinoQueryResult<Invite> {
  return useMember<Invite>({
    query: {
      select: ({ id, inviterId, inviteCode: code }) => ({
        memberId: id,
        inviterId,
        code,
        link: code && createInviteLink(new URL(registrationUrl, globalThis.location?.href), code),
      }),
    },
  })
}
