'use client'

import { usePayoutAccounts, useTranslate } from '@casino/hooks'
import { Landmark } from 'lucide-react'
import { forwardRef } from 'react'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiWalletMessages } from './messages.js'
import { RemoveAccountAction } from './remove-account-action.js'
import { usePayoutChoice } from './use-payout-choice.js'

/** The member's Pix accounts. One that can't be paid to says so, and each can be removed. */
export const PayoutAccountList = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function PayoutAccountList(props, ref) {
    const t = useTranslate(uiWalletMessages)
    const choiceOf = usePayoutChoice()
    const accounts = usePayoutAccounts()
    const icon = <Icon name="bank" glyph={Landmark} />
    return (
      <Part
        as="div"
        data-part="payout-account-list"
        data-state={viewState(accounts)}
        {...props}
        ref={ref}
      >
        <QueryView
          query={accounts}
          loading={<Skeleton count={1} />}
          empty={
            <EmptyState title={t('ui.payout.empty')} icon={icon}>
              {t('ui.payout.empty-text')}
            </EmptyState>
          }
        >
          {(saved) => (
            <ul data-part="payout-accounts">
              {saved.map((account) => {
                const { label, description } = choiceOf(account)
                return (
                  <li data-part="payout-account" key={account.id}>
                    {icon}
                    <span data-part="choice-text">
                      <span data-part="choice-label">{label}</span>{' '}
                      <span data-part="choice-description">{description}</span>
                    </span>
                    <RemoveAccountAction account={account} />
                  </li>
                )
              })}
            </ul>
          )}
        </QueryView>
      </Part>
    )
  },
)
