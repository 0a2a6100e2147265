'use client'

import type { TransferFinding } from '@casino/sdk'
import { useFormat } from '../text/use-format.js'
import { useTranslate } from '../text/use-translate.js'
import { walletMessages } from './messages.js'

/** What is known of an unsettled transfer, with the words for it in the player's language. */
export type UnsettledFinding = Omit<TransferFinding, 'outcome'> & {
  /** `checking` means that the records are loading, and `unreadable` that they failed to load. */
  outcome: TransferFinding['outcome'] | 'checking' | 'unreadable'
  /** All that there is to tell the player: `title` and `detail` together. */
  text: string
  title: string
  detail: string
}

type Found = Omit<UnsettledFinding, 'text' | 'title' | 'detail'>

/** Gives a function that puts a finding into words. */
export function useDescribeFinding(): (found: Found) => UnsettledFinding {
  const t = useTranslate(walletMessages)
  const format = useFormat()
  return (found) => {
    const {
      transfer: { kind, amount, sentAt },
      outcome,
      records,
    } = found
    const isUnknown = outcome === 'checking' || outcome === 'unreadable' || outcome === 'unclear'
    const title = t(`unsettled.${kind}.${isUnknown ? 'unknown' : outcome}`)
    const time = format.dateTime(sentAt)
    const orders = records
      .map(({ orderNumber }) => orderNumber)
      .reverse()
      .join(', ')
    const detail = [
      t(amount ? 'unsettled.sent-amount' : 'unsettled.sent', { amount, time }),
      t(outcome === 'made-twice' ? `unsettled.${kind}-twice` : `unsettled.${outcome}`, { orders }),
    ].join(' ')
    return { ...found, title, detail, text: `${title}. ${detail}` }
  }
}
