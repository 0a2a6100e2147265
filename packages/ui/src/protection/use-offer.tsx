'use client'

import { useRestriction } from '@casino/hooks'
import type { ReactElement } from 'react'
import { type ViewedQuery, type ViewState, viewState } from '../feedback/query-view.js'
import { RestrictionNotice } from './restriction-notice.js'
import { UnreadableProtectionNotice } from './unreadable-protection-notice.js'

type Offer<Data> = {
  /** It has no data until it is known that the member may see it. */
  query: ViewedQuery<Data>
  state: ViewState | 'restricted'
  /** Stands in the offer's place, and says why. */
  notice: ReactElement | undefined
}

/** Keeps what invites play from a member who is, or may be, paused or excluded. */
export function useOffer<Data>(loaded: ViewedQuery<Data>, isOffer = true): Offer<Data> {
  const { restriction, isLoading, isUnreadable } = useRestriction({ query: { enabled: isOffer } })
  if (isOffer && (restriction || isUnreadable)) {
    const notice = restriction ? (
      <RestrictionNotice restriction={restriction} />
    ) : (
      <UnreadableProtectionNotice />
    )
    return { query: { ...loaded, data: undefined }, state: 'restricted', notice }
  }
  const query = isOffer && isLoading ? { ...loaded, data: undefined } : loaded
  return { query, state: viewState(query), notice: undefined }
}
