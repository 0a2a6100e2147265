'use client'

import {
  type UseStartedDepositParameters,
  useCasinoClient,
  useServerMessage,
  useStartedDeposit,
  useTranslate,
} from '@casino/hooks'
import { isUnsupported, type StartedDeposit } from '@casino/sdk'
import { CircleCheck, CircleHelp, CircleX, Clock, Hourglass } from 'lucide-react'
import { forwardRef, type ReactNode, useState } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { UnreadableProtectionNotice } from '../protection/unreadable-protection-notice.js'
import { CancelDepositAction } from './cancel-deposit-action.js'
import { DepositFacts } from './deposit-facts.js'
import { uiWalletMessages } from './messages.js'
import { Outcome } from './outcome.js'
import { PixCharge } from './pix-charge.js'
import { RecentDeposits } from './recent-deposits.js'
import { RecordsLink } from './records-link.js'
import { takeFocus } from './take-focus.js'
import { usePaymentBar } from './use-payment-bar.js'

/** Props of `DepositStatus`. */
export type DepositStatusProps = PartProps<
  'div',
  UseStartedDepositParameters & {
    depositHref: string
    recordsHref: string
    /** The next action after a completed deposit, such as a link to the lobby. */
    completedAction?: ReactNode
    /** A further way to pay a Pix code, such as a link that opens a bank's app. */
    codeAction?(code: string): ReactNode
  }
>

const looks = {
  waiting: { tone: 'warning', icon: Hourglass },
  'timed-out': { tone: 'warning', icon: Clock },
  unconfirmed: { tone: 'warning', icon: CircleHelp },
  completed: { tone: 'success', icon: CircleCheck },
  failed: { tone: 'danger', icon: CircleX },
  expired: { tone: 'neutral', icon: Clock },
  cancelled: { tone: 'neutral', icon: CircleX },
} as const

type Stage = keyof typeof looks

function stageOf({ state }: StartedDeposit, isPolling: boolean): Stage {
  if (state !== 'unpaid') return state
  return isPolling ? 'waiting' : 'timed-out'
}

/**
 * The coarser `data-state`. It is `failed` only if the server has ended the deposit; any other may
 * still be paid.
 */
function stateOf(
  { isFinal }: StartedDeposit,
  stage: Stage,
): 'waiting' | 'completed' | 'failed' | 'timed-out' {
  if (stage === 'waiting' || stage === 'completed') return stage
  return isFinal ? 'failed' : 'timed-out'
}

/** Follows a deposit until the records say how it ended. While it is unpaid, it can be paid here. */
export const DepositStatus = forwardRef<HTMLDivElement, DepositStatusProps>(function DepositStatus(
  { orderNumber, depositId, intervalMs, forMs, onSettled, ...rest },
  ref,
) {
  const { depositHref, recordsHref, completedAction, codeAction, ...props } = rest
  const t = useTranslate(uiWalletMessages)
  const serverMessage = useServerMessage()
  const following = useStartedDeposit({ orderNumber, depositId, intervalMs, forMs, onSettled })
  const { deposit, payment } = following
  const none = deposit.data === null ? 'none' : undefined
  const stage = payment && stageOf(payment, following.isPolling)
  const state = payment && stage ? stateOf(payment, stage) : none
  const unpaid = payment?.state === 'unpaid' ? payment : undefined
  const bar = usePaymentBar(unpaid)
  const { pixCode, payUrl, message } = (!bar && unpaid) || {}

  // If the deposit ends while the player waits on this page, scroll to the outcome.
  const [hasWaited, setHasWaited] = useState(false)
  if (unpaid && !hasWaited) setHasWaited(true)

  // The cashier opens in this tab, unless the sign-in is only in memory and leaving would lose it.
  const mustStay = useCasinoClient().session.isInMemoryOnly()
  const check = (
    <Button pending={deposit.isFetching} onClick={following.resume}>
      {t('ui.payment.check')}
    </Button>
  )
  const actions = (
    <>
      {pixCode && codeAction?.(pixCode)}
      {payUrl && (
        <a
          data-part="button"
          data-variant={pixCode ? 'secondary' : 'primary'}
          href={payUrl}
          {...(mustStay && { target: '_blank', rel: 'noopener' })}
          onClick={(event) => {
            // With a modifier key the browser opens the link elsewhere, so only record the visit.
            if (mustStay || event.ctrlKey || event.metaKey || event.shiftKey)
              return following.noteCashierVisit()
            event.preventDefault()
            following.leaveForCashier()
          }}
          onAuxClick={following.noteCashierVisit}
        >
          {t('ui.payment.pay')}
        </a>
      )}
      {state === 'timed-out' && check}
      {stage === 'completed' && completedAction}
      {!bar && !pixCode && !payUrl && stage !== 'completed' && (
        <ButtonLink variant={stage === 'expired' ? 'primary' : 'secondary'} href={depositHref}>
          {t(stage === 'expired' ? 'ui.payment.renew' : 'ui.deposit.new')}
        </ButtonLink>
      )}
      <RecordsLink kind="deposit" href={recordsHref} />
      {unpaid && <CancelDepositAction deposit={unpaid} />}
    </>
  )

  return (
    <Part
      as="div"
      data-part="deposit-status"
      data-state={state ?? viewState(deposit)}
      data-stage={stage ?? none}
      {...flags({ pix: pixCode })}
      {...props}
      ref={ref}
    >
      {!stage ? (
        <QueryView query={deposit} loading={<Skeleton count={1} />}>
          {() => <RecentDeposits actions={actions} />}
        </QueryView>
      ) : (
        <Outcome
          tone={looks[stage].tone}
          icon={<Icon name={`deposit-${stage}`} glyph={looks[stage].icon} />}
          title={t(`ui.payment.${stage}`)}
          text={
            stage === 'waiting' && pixCode
              ? t('ui.payment.code-text', { amount: unpaid?.amount })
              : t(`ui.payment.${stage}-text`)
          }
          actions={actions}
          {...(hasWaited && !unpaid && takeFocus)}
        >
          {unpaid && deposit.isError && (
            <Notice tone="warning" action={!isUnsupported(deposit.error) && check}>
              {t('ui.payment.unreadable')}
            </Notice>
          )}
          {pixCode && <PixCharge code={pixCode} />}
          {bar === 'over-limit' && <Notice tone="warning">{t('ui.unpaid.over-limit')}</Notice>}
          {unpaid && bar === 'unreadable' && <UnreadableProtectionNotice />}
          {unpaid && !bar && !pixCode && !payUrl && (
            <Notice>{message ? serverMessage(message) : t('ui.payment.no-way')}</Notice>
          )}
          {payment && <DepositFacts deposit={payment} />}
        </Outcome>
      )}
    </Part>
  )
})
