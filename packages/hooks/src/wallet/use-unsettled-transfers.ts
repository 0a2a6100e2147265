'use client'

import {
  dismissUnsettledTransfer,
  getUnsettledTransfers,
  type Member,
  type UnsettledTransfer,
  watchUnsettledTransfers,
} from '@casino/sdk'
import { useCallback, useMemo, useSyncExternalStore } from 'react'
import { useMember } from '../auth/use-member.js'
import { useCasinoClient } from '../provider/context.js'

/** What `useUnsettledTransfers` gives. */
export type UnsettledTransfers = {
  transfers: readonly UnsettledTransfer[]
  /** False while the member is loading, when `transfers` is empty for want of knowing. */
  isKnown: boolean
  /** Strikes them out. Offer it beside the records, so that the player has seen those first. */
  dismiss(): void
}

const select = ({ id }: Member): string => id

/** The member's deposits or withdrawals that never got a clear answer, also before a reload. */
export function useUnsettledTransfers({
  kind,
}: {
  kind?: UnsettledTransfer['kind']
} = {}): UnsettledTransfers {
  const client = useCasinoClient()
  const { data: memberId } = useMember({ query: { select } })
  const subscribe = useCallback(
    (listener: () => void) => watchUnsettledTransfers(client, listener),
    [client],
  )
  // As text, so that an unchanged list is an unchanged snapshot.
  const json = useSyncExternalStore(
    subscribe,
    () => JSON.stringify(memberId ? getUnsettledTransfers(client, { memberId }) : []),
    () => '[]',
  )
  return useMemo(() => {
    const all: UnsettledTransfer[] = JSON.parse(json)
    const transfers = all.filter((transfer) => transfer.kind === (kind ?? transfer.kind))
    function dismiss(): void {
      for (const transfer of transfers) dismissUnsettledTransfer(client, transfer)
    }
    return { transfers, isKnown: memberId !== undefined, dismiss }
  }, [client, json, kind, memberId])
}
