'use client'

import {
  dismissUnsettledTransfer,
  getUnsettledTransfers,
  isUnsupported,
  type TransferFinding,
  type TransferKind,
  type UnsettledTransfer,
} from '@casino/sdk'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useRef } from 'react'
import { useMemberId } from '../auth/use-member-id.js'
import { useCasinoClient } from '../provider/context.js'
import { reloadMemberQueries } from '../queries/reload.js'
import { type SharedOverrides, useCasinoQuery } from '../queries/use-casino-query.js'
import { isInDoubt, transferFindingsQuery } from './transfer-findings-query.js'
import { useNotes } from './use-notes.js'

/** What is known of an unsettled transfer. It is `unreadable` while the records can't be fetched. */
export type UnsettledFinding = Omit<TransferFinding, 'outcome'> & {
  outcome: TransferFinding['outcome'] | 'checking' | 'unreadable'
}

/** What `useUnsettledTransfers` gives. */
export type UnsettledTransfers = {
  transfers: readonly UnsettledTransfer[]
  /** One for each transfer, from records that were fetched after it. One in doubt is asked again. */
  findings: readonly UnsettledFinding[]
  /** False while there are notes, but the member that they may belong to is still loading. */
  isKnown: boolean
  isChecking: boolean
  /** Asks the records again now. */
  check(): void
  /** Strikes them out. Offer it once the player has been told the findings. */
  dismiss(): void
}

const none: readonly UnsettledTransfer[] = []

/**
 * The member's deposits or withdrawals that had no clear answer or were made twice, also in another
 * tab or before a reload, and what the records say became of them.
 */
export function useUnsettledTransfers({
  kind,
  query,
}: {
  kind?: TransferKind
  query?: SharedOverrides
} = {}): UnsettledTransfers {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const { data: memberId } = useMemberId()
  const kinds: TransferKind[] = kind ? [kind] : ['deposit', 'withdrawal']
  const noted = useNotes(() => {
    const all = getUnsettledTransfers(client, { memberId })
    const ofKind = all.filter((transfer) => kinds.includes(transfer.kind))
    return memberId || ofKind.length === 0 ? ofKind : undefined
  })
  const transfers = noted ?? none

  const ids = transfers.map(({ id }) => id)
  const records = useCasinoQuery((client) => transferFindingsQuery(client, { kinds, ids }), {
    ...query,
    enabled: query?.enabled !== false && memberId !== undefined,
  })
  const findings = transfers.map((transfer): UnsettledFinding => {
    const found = records.data?.find((finding) => finding.transfer.id === transfer.id)
    const hasFailed = records.isError || records.failureCount > 0
    if (found && !(hasFailed && isInDoubt(found))) return found
    const failed = isUnsupported(records.error) ? 'unclear' : 'unreadable'
    return { transfer, outcome: hasFailed ? failed : 'checking', records: [] }
  })

  // A row that turns up late has moved the balance since it was last loaded.
  const outcomes = findings.map(({ outcome }) => outcome)
  const wasInDoubt = useRef(false)
  useEffect(() => {
    if (outcomes.includes('not-found') || outcomes.includes('unreadable')) wasInDoubt.current = true
    else if (wasInDoubt.current && findings.some((finding) => !isInDoubt(finding))) {
      wasInDoubt.current = false
      void reloadMemberQueries(queryClient, client, { money: true })
    }
  })

  return {
    transfers,
    findings,
    isKnown: noted !== undefined,
    isChecking: records.isFetching,
    check: () => void records.refetch(),
    dismiss() {
      for (const transfer of transfers) dismissUnsettledTransfer(client, transfer)
    },
  }
}
