'use client'

import {
  type UseStartedDepositParameters,
  useBalance,
  useServerMessage,
  useStartedDeposit,
  useTranslate,
} from '@casino/hooks'
import type { StartedDeposit } from '@casino/sdk'
import { CircleCheck, CircleX, Clock, Hourglass, ReceiptText } from 'lucide-react'
import { forwardRef, type ReactElement, type ReactNode } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { walletLabels } from './messages.js'
import { Outcome } from './outcome.js'

/** Props of `DepositStatus`. */
export type DepositStatusProps = PartProps<
  'div',
  UseStartedDepositParameters & {
    depositHref: string
    recordsHref: string
    /** The way on from a completed deposit, such as a link to the lobby. */
    completedAction?: ReactNode
  }
>

const looks = {
  none: { tone: 'neutral', icon: ReceiptText },
  waiting: { tone: 'warning', icon: Hourglass },
  'timed-out': { tone: 'warning', icon: Clock },
  completed: { tone: 'success', icon: CircleCheck },
  failed: { tone: 'danger', icon: CircleX },
} as const

/** Follows the deposit that the member last started, until the records say how it ended. */
export const DepositStatus = forwardRef<HTMLDivElement, DepositStatusProps>(function DepositStatus(
  { intervalMs, forMs, depositHref, recordsHref, completedAction, ...props },
  ref,
) {
  const t = useTranslate(walletLabels)
  const serverMessage = useServerMessage()
  const { deposit, status, resume } = useStartedDeposit({ intervalMs, forMs })
  const stage = status ?? 'none'

  function show(started: StartedDeposit | null): ReactNode {
    const again = <ButtonLink href={depositHref}>{t('ui.deposit.new')}</ButtonLink>
    const ways = {
      none: again,
      // A plain anchor keeps the cashier in this tab, which is the one that is signed in.
      waiting: started?.payUrl && (
        <a data-part="button" data-variant="primary" href={started.payUrl}>
          {t('ui.payment.pay')}
        </a>
      ),
      'timed-out': <Button onClick={resume}>{t('ui.payment.check')}</Button>,
      completed: completedAction,
      failed: again,
    }
    const isOpen = stage === 'waiting' || stage === 'timed-out'
    return (
      <Outcome
        {...looks[stage]}
        title={t(`ui.payment.${stage}`)}
        text={t(`ui.payment.${stage}-text`)}
        actions={
          <>
            {ways[stage]}
            <ButtonLink href={recordsHref}>{t('ui.deposit.records')}</ButtonLink>
          </>
        }
      >
        {isOpen && started?.message && !started.payUrl && (
          <Notice>{serverMessage(started.message)}</Notice>
        )}
        {started && (
          <Facts
            facts={[
              { label: t('ui.transfer.amount'), value: <Amount value={started.amount} /> },
              { label: t('ui.transfer.order'), value: started.record?.orderNumber },
              { label: t('ui.transfer.reason'), value: started.record?.failReason },
              {
                label: t('ui.payment.new-balance'),
                value: stage === 'completed' ? <NewBalance /> : undefined,
                emphasized: true,
              },
            ]}
          />
        )}
      </Outcome>
    )
  }

  return (
    <div data-part="deposit-status" data-state={status ?? viewState(deposit)} {...props} ref={ref}>
      <QueryView query={deposit} loading={<Skeleton count={1} />}>
        {show}
      </QueryView>
    </div>
  )
})

// A completed deposit reloads the balance. What was known before that is not the new one.
function NewBalance(): ReactElement {
  const { data, isFetchedAfterMount, isError } = useBalance()
  return <Amount value={isFetchedAfterMount && !isError ? data : undefined} />
}
