'use client'

import { useCasinoClient, useMember, usePlatformBalances, useTranslate } from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { type ReactElement, useState } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import { Notice } from '../feedback/notice.js'
import { AutoTransferSwitch } from '../wallet/auto-transfer-switch.js'
import { GameTransferForm } from '../wallet/game-transfer-form.js'
import { uiWalletMessages } from '../wallet/messages.js'
import { RecallAction } from '../wallet/recall-action.js'

type FundingOfferProps = {
  platform: string
  /** Whether the game is open. */
  isPlaying: boolean
  /** Runs when money has reached the platform, or the next launch will take it there. */
  onFunded(): void
}

/** Offers a transfer to a player whose open game has an empty wallet, since its launch moved no money. */
export function FundingOffer({ platform, isPlaying, onFunded }: FundingOfferProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const member = useMember().data
  const canFund =
    member?.canTransferToGame || (member?.canSetAutoTransfer && member.autoTransfer === false)
  const isManual = isPlaying && Boolean(canFund) && !member?.autoTransfer
  const canList = hasOperation(useCasinoClient(), 'listPlatformBalances')
  const balances = usePlatformBalances({ query: { enabled: isManual && canList } })
  const [step, setStep] = useState<'asking' | 'funded'>()

  // If the balances can't be read the wallet may be empty, so the offer stays until the player has
  // used it.
  const isEmpty = balances.data
    ? !balances.data.some((one) => one.platform === platform && one.balance > 0)
    : step !== 'funded' && (!canList || balances.failureCount > 0)
  function finish(): void {
    setStep('funded')
    onFunded()
  }
  const title = t('ui.platforms.to-game')

  return (
    <>
      {isManual && isEmpty && (
        <div data-part="game-funding-offer">
          <Notice
            role="status"
            action={
              <Button variant="primary" onClick={() => setStep('asking')}>
                {title}
              </Button>
            }
          >
            {t('ui.platforms.offer')}
          </Notice>
        </div>
      )}
      {step === 'asking' && (
        <Dialog title={title} onClose={() => setStep(undefined)}>
          <div data-part="game-funding">
            {member?.canTransferToGame && (
              <GameTransferForm platform={platform} onSuccess={finish} />
            )}
            <AutoTransferSwitch onSaved={(enabled) => enabled && finish()} />
            <RecallAction />
          </div>
        </Dialog>
      )}
    </>
  )
}
