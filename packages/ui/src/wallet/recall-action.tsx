'use client'

import {
  useCasinoClient,
  useErrorMessage,
  usePlatformBalances,
  useRecallFunds,
  useTranslate,
} from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../controls/button.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiWalletMessages } from './messages.js'

/** The button that brings funds back from the platforms, and what their balances show afterwards. */
export function RecallAction(): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const errorMessage = useErrorMessage()
  const client = useCasinoClient()
  const balances = usePlatformBalances({
    query: { enabled: hasOperation(client, 'listPlatformBalances') },
  })
  const held = balances.data?.filter(({ balance }) => balance > 0)
  const { data, error, isPending, mutate } = useRecallFunds()
  const reveal = useReveal(error ?? data)

  function outcome(): ReactNode {
    if (error) {
      const tone = error.kind === 'outcome-unknown' ? 'warning' : 'danger'
      return (
        <Notice tone={tone} role="alert" ref={reveal}>
          {errorMessage(error)}
        </Notice>
      )
    }
    if (!data) return null
    // Once reloaded, the balances are newer than those in the recall's result.
    const left = balances.isSuccess && !balances.isFetching ? held : data.remaining
    if (!left)
      return (
        <Notice tone="warning" ref={reveal}>
          {t('ui.platforms.unconfirmed')}
        </Notice>
      )
    if (left.length === 0)
      return (
        <Notice tone="success" ref={reveal}>
          {t('ui.platforms.recalled')}
        </Notice>
      )
    // The recall emptied every platform, so this money was sent there since.
    if (data.remaining?.length === 0) return null
    const amount = left.reduce((sum, { balance }) => sum + balance, 0)
    const names = new Intl.ListFormat(client.language).format(left.map(({ name }) => name))
    return (
      <Notice tone="warning" ref={reveal}>
        {t('ui.platforms.remaining', { amount, names })}
      </Notice>
    )
  }

  return (
    <>
      {hasOperation(client, 'recallFunds') && held && held.length > 0 && (
        <Button pending={isPending} onClick={() => mutate()}>
          {t('ui.platforms.recall')}
        </Button>
      )}
      {outcome()}
    </>
  )
}
