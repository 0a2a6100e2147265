import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { HelpCard } from '../information/help-card.js'
import { walletCopy } from './messages.js'

/** The way to support, for money that hasn't arrived. */
export function WalletHelpCard(): ReactElement {
  return <HelpCard text={useTranslate(walletCopy)('site.wallet.help-text')} />
}
