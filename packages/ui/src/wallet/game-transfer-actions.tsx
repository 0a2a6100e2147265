'use client'

import { useMember, usePlatformBalances, useRestriction, useTranslate } from '@casino/hooks'
import { type ReactElement, useState } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import { GameTransferForm } from './game-transfer-form.js'
import { uiWalletMessages } from './messages.js'

/** The buttons that open a transfer to or from one platform, where the back end has those calls. */
export function GameTransferActions(): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const member = useMember().data
  const isHolding = usePlatformBalances().data?.some(({ balance }) => balance > 0)
  const { isRestricted, isLoading, isUnreadable } = useRestriction()
  const canPlay = !(isRestricted || isLoading || isUnreadable)
  const [direction, setDirection] = useState<'to-game' | 'from-game'>()
  // With the switch on, the next launch would move the money anyway.
  const canSend = member?.canTransferToGame && !member.autoTransfer && canPlay
  return (
    <>
      {canSend && (
        <Button onClick={() => setDirection('to-game')}>{t('ui.platforms.to-game')}</Button>
      )}
      {member?.canTransferFromGame && isHolding && (
        <Button variant="quiet" onClick={() => setDirection('from-game')}>
          {t('ui.platforms.from-game')}
        </Button>
      )}
      {direction && (
        <Dialog title={t(`ui.platforms.${direction}`)} onClose={() => setDirection(undefined)}>
          <GameTransferForm direction={direction} />
        </Dialog>
      )}
    </>
  )
}
