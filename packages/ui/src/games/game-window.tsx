'use client'

import { type GameMessages, useFrameRecovery, useGameMessages, useTranslate } from '@casino/hooks'
import { WifiOff } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import { EmptyState } from '../feedback/empty-state.js'
import { type FramePermissions, frameAllow, frameSandbox } from './frame-sandbox.js'
import { uiGamesMessages } from './messages.js'

/** What differs from one provider's games to the next. */
export type GameWindowSettings = {
  /** The provider's own formats for the messages between game and page. */
  messages?: GameMessages
  /** What the game's frame may do. */
  permissions?: FramePermissions
}

type GameWindowProps = GameWindowSettings & {
  title: string
  url: string
  onExit(): void
  onCashier(): void
}

/** The game's iframe, or a notice in its place after a network failure. */
export function GameWindow({
  title,
  url,
  permissions = {},
  ...messaging
}: GameWindowProps): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null)
  const { isReady, isBusy, isPaused } = useGameMessages({ frame, ...messaging })
  const { isLost } = useFrameRecovery({ frame })
  const { allow, sandbox } = permissions

  if (isLost) {
    const icon = <Icon name="load-failed" glyph={WifiOff} />
    return (
      <EmptyState role="alert" title={t('ui.play.lost')} icon={icon}>
        {t('ui.play.lost-hint')}
      </EmptyState>
    )
  }
  return (
    <iframe
      data-part="game-frame-window"
      {...flags({ ready: isReady, busy: isBusy, paused: isPaused })}
      title={title}
      src={url}
      sandbox={frameSandbox(url, document.baseURI, sandbox)}
      allow={frameAllow(allow)}
      referrerPolicy="no-referrer"
      ref={setFrame}
    />
  )
}
