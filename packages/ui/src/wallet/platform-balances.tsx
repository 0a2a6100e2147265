'use client'

import {
  useCasinoClient,
  useErrorMessage,
  useMember,
  usePlatformBalances,
  useRecallFunds,
  useTranslate,
} from '@casino/hooks'
import { hasOperation, type PlatformBalance } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiRebateBalanceMessages } from '../games/rebate-messages.js'
import { uiWalletMessages } from './messages.js'

const select = (platforms: PlatformBalance[]): PlatformBalance[] =>
  platforms.filter(({ balance }) => balance !== 0)

/** The member's funds at game platforms, with a button that brings them back to the balance. */
export const PlatformBalances = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function PlatformBalances(props, ref) {
    const t = useTranslate(uiWalletMessages)
    const onlyPlatforms = useTranslate(uiRebateBalanceMessages)('ui.rebate-balance.no-platforms')
    const member = useMember().data
    const isAllInBalance = member && !member.rebateBalance
    const errorMessage = useErrorMessage()
    const held = usePlatformBalances({ query: { select } })
    const canRecall = hasOperation(useCasinoClient(), 'recallFunds')
    const recall = useRecallFunds()
    const reveal = useReveal(recall.error ?? recall.isSuccess)
    return (
      <Part
        as="div"
        data-part="platform-balances"
        data-state={viewState(held)}
        {...props}
        ref={ref}
      >
        <QueryView
          query={held}
          loading={<Skeleton count={2} />}
          empty={
            <p data-part="platform-balances-empty">
              {isAllInBalance ? t('ui.platforms.empty') : onlyPlatforms}
            </p>
          }
        >
          {(platforms) => (
            <>
              <Facts
                facts={platforms.map(({ name, balance }) => ({
                  label: name,
                  value: <Amount value={balance} />,
                }))}
              />
              {canRecall && (
                <Button pending={recall.isPending} onClick={() => recall.mutate()}>
                  {t('ui.platforms.recall')}
                </Button>
              )}
            </>
          )}
        </QueryView>
        {recall.error && (
          <Notice
            tone={recall.error.kind === 'outcome-unknown' ? 'warning' : 'danger'}
            role="alert"
            ref={reveal}
          >
            {errorMessage(recall.error)}
          </Notice>
        )}
        {recall.isSuccess && (
          <Notice tone="success" ref={reveal}>
            {t('ui.platforms.recalled')}
          </Notice>
        )}
      </Part>
    )
  },
)
