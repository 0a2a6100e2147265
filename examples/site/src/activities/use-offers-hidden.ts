import { useRestriction } from '@casino/hooks'

/** Whether nothing may invite play: the member is paused or excluded, or that can't be read. */
export function useOffersHidden(): boolean {
  const { isRestricted, isUnreadable } = useRestriction()
  return isRestricted || isUnreadable
}
