'use client'

import { useMember, usePlatformBalances, useTranslate } from '@casino/hooks'
import type { PlatformBalance } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiGamesMessages } from '../games/messages.js'
import { AutoTransferSwitch } from './auto-transfer-switch.js'
import { GameTransferActions } from './game-transfer-actions.js'
import { uiWalletMessages } from './messages.js'
import { RecallAction } from './recall-action.js'

const select = (platforms: PlatformBalance[]): PlatformBalance[] =>
  platforms.filter(({ balance }) => balance !== 0)

/** The member's funds at game platforms, with whichever transfer actions the back end supports. */
export const PlatformBalances = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function PlatformBalances(props, ref) {
    const t = useTranslate(uiWalletMessages)
    const onlyPlatforms = useTranslate(uiGamesMessages)('ui.rebate-balance.no-platforms')
    const member = useMember().data
    const isAllInBalance = member && !member.rebateBalance
    const held = usePlatformBalances({ query: { select } })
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
            <Facts
              facts={platforms.map(({ name, balance }) => ({
                label: name,
                value: <Amount value={balance} />,
              }))}
            />
          )}
        </QueryView>
        <RecallAction />
        <GameTransferActions />
        <AutoTransferSwitch />
      </Part>
    )
  },
)
