'use client'

import {
  dismissUnsettledTransfer,
  getUnsettledTransfers,
  type UnsettledTransfer,
  watchUnsettledTransfers,
} from '@casino/sdk'
import { useCallback, useMemo, useSyncExternalStore } from 'react'
import { useMemberId } from '../auth/use-member-id.js'
import { useCasinoClient } from '../provider/context.js'

/** What `useUnsettledTransfers` gives. */
export type UnsettledTransfers = {
  transfers: readonly UnsettledTransfer[]
  /** False while there are notes, but the member that they may belong to is still loading. */
  isKnown: boolean
  /** Strikes them out. Offer it beside the records, so that the player has seen those first. */
  dismiss(): void
}

/** The member's deposits or withdrawals that never got a clear answer, also before a reload. */
export function useUnsettledTransfers({
  kind,
}: {
  kind?: UnsettledTransfer['kind']
} = {}): UnsettledTransfers {
  const client = useCasinoClient()
  const { data: memberId } = useMemberId()
  const subscribe = useCallback(
    (listener: () => void) => watchUnsettledTransfers(client, listener),
    [client],
  )
  // As text, so that an unchanged list is an unchanged snapshot.
  function getSnapshot(): string | undefined {
    const all = getUnsettledTransfers(client, { memberId })
    const ofKind = all.filter((transfer) => transfer.kind === (kind ?? transfer.kind))
    return memberId || ofKind.length === 0 ? JSON.stringify(ofKind) : undefined
  }
  const json = useSyncExternalStore(subscribe, getSnapshot, () => undefined)
  return useMemo(() => {
    const transfers: UnsettledTransfer[] = JSON.parse(json ?? '[]')
    function dismiss(): void {
      for (const transfer of transfers) dismissUnsettledTransfer(client, transfer)
    }
    return { transfers, isKnown: json !== undefined, dismiss }
  }, [client, json])
}
