'use client'

import { useMember, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiGamesMessages } from './messages.js'
import { RebateClaim } from './rebate-claim.js'

/** The rebate balance, with the button that moves it to the main balance. */
export const RebateBalance = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function RebateBalance(props, ref) {
    const t = useTranslate(uiGamesMessages)
    const member = useMember()
    return (
      <Part as="div" data-part="rebate-balance" data-state={viewState(member)} {...props} ref={ref}>
        <QueryView query={member} loading={<Skeleton count={2} />}>
          {({ rebateBalance, canClaimRebateBalance }) => (
            <>
              <Facts
                facts={[
                  {
                    label: t('ui.rebate-balance'),
                    value: <Amount value={rebateBalance} />,
                    emphasized: true,
                  },
                ]}
              />
              {canClaimRebateBalance && (
                <p data-part="rebate-balance-hint">{t('ui.rebate-balance.hint')}</p>
              )}
            </>
          )}
        </QueryView>
        <RebateClaim />
      </Part>
    )
  },
)
