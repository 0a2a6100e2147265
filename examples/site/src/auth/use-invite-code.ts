import { useInviteCode as useRememberedCode } from '@casino/hooks'
import { useLocation } from 'react-router'

/** The code of the last invite link, at the router's address. */
export function useInviteCode(): string | undefined {
  return useRememberedCode({ link: useLocation().search })
}
