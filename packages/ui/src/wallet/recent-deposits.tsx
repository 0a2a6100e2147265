'use client'

import { useDeposits, useFormat, useTranslate } from '@casino/hooks'
import type { Transfer } from '@casino/sdk'
import { ReceiptText } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Icon } from '../controls/icon.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { QueryView } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiWalletMessages } from './messages.js'
import { Outcome } from './outcome.js'
import { TransferStatusBadge } from './transfer-status-badge.js'

const [POLL_MS, MAX_POLLS] = [6000, 50]

/**
 * Shown instead of a deposit's status when it isn't known which deposit to follow, as on another
 * device.
 */
export function RecentDeposits({ actions }: { actions: ReactNode }): ReactElement {
  const query = useDeposits({
    limit: 5,
    query: {
      staleTime: 0,
      refetchInterval: ({ state }) =>
        state.dataUpdateCount < MAX_POLLS &&
        state.data?.items.some(({ status }) => status === 'pending' || status === 'unknown') ===
          true &&
        POLL_MS,
    },
  })
  return (
    <QueryView query={query} loading={<Skeleton count={1} />}>
      {({ items }) => <Rows rows={items} actions={actions} />}
    </QueryView>
  )
}

function Rows({ rows, actions }: { rows: readonly Transfer[]; actions: ReactNode }): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const format = useFormat()
  const stage = rows.length > 0 ? 'recent' : 'none'
  return (
    <Outcome
      tone="neutral"
      icon={<Icon name="deposit-none" glyph={ReceiptText} />}
      title={t(`ui.payment.${stage}`)}
      text={t(`ui.payment.${stage}-text`)}
      actions={actions}
    >
      {rows.length > 0 && (
        <Facts
          facts={rows.map((row) => ({
            label: `${format.dateTime(row.createdAt)} · ${row.orderNumber}`,
            value: (
              <>
                <Amount value={row.amount} /> <TransferStatusBadge kind="deposit" row={row} />
              </>
            ),
          }))}
        />
      )}
    </Outcome>
  )
}
