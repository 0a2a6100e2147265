import { useInviteCode as useRememberedCode, useSession } from '@casino/hooks'
import { useLocation } from 'react-router'

/** The code of the last invite link, at the router's address. A member's visit to one leaves none. */
export function useInviteCode(): string | undefined {
  const { search } = useLocation()
  return useRememberedCode({ link: useSession().status === 'member' ? '' : search })
}
