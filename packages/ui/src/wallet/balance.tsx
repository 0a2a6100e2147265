'use client'

import { useBalance, useIsOutdated, useTranslate } from '@casino/hooks'
import { RefreshCw, TriangleAlert } from 'lucide-react'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { viewState } from '../feedback/query-view.js'
import { uiBalanceMessages } from './balance-messages.js'

/** The member's balance, with a button that reloads it. One that may be out of date says so. */
export const Balance = forwardRef<HTMLDivElement, PartProps<'div'>>(function Balance(props, ref) {
  const t = useTranslate(uiBalanceMessages)
  const balance = useBalance()
  const outdated = useIsOutdated(balance)
  const refresh = [balance.isError && t('ui.balance.stale'), t('ui.balance.refresh')]
    .filter(Boolean)
    .join(' ')
  return (
    <Part
      as="div"
      data-part="balance"
      data-state={viewState(balance)}
      {...flags({ stale: balance.isError, outdated })}
      {...props}
      ref={ref}
    >
      <span data-part="balance-label">{t('ui.balance')} </span>
      <Amount value={balance.data} />
      <Button
        variant="icon"
        aria-label={refresh}
        title={refresh}
        {...flags({ fetching: balance.isFetching })}
        onClick={() => balance.refetch({ cancelRefetch: false })}
      >
        {balance.isError ? (
          <Icon name="warning" glyph={TriangleAlert} />
        ) : (
          <Icon name="refresh" glyph={RefreshCw} />
        )}
      </Button>
    </Part>
  )
})
