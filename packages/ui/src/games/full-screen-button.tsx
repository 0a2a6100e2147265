'use client'

import { useTranslate } from '@casino/hooks'
import { Maximize, Minimize } from 'lucide-react'
import { type ReactNode, type RefObject, useSyncExternalStore } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { uiGamesMessages } from './messages.js'

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener)
  return () => document.removeEventListener('fullscreenchange', listener)
}

function isFullScreen(): boolean | undefined {
  return document.fullscreenEnabled ? document.fullscreenElement !== null : undefined
}

/** Gives `target` the whole screen. Where the browser can't, as on an iPhone, there is no button. */
export function FullScreenButton({ target }: { target: RefObject<HTMLElement | null> }): ReactNode {
  const t = useTranslate(uiGamesMessages)
  const isFull = useSyncExternalStore(subscribe, isFullScreen, () => undefined)
  if (isFull === undefined) return null

  function toggle(): void {
    const change = isFull ? document.exitFullscreen() : target.current?.requestFullscreen()
    // If the browser refuses, nothing changes and the button still shows the right state.
    change?.catch(() => {})
  }
  return (
    <Button
      variant="icon"
      aria-label={t('ui.play.full-screen')}
      title={t('ui.play.full-screen')}
      aria-pressed={isFull}
      onClick={toggle}
    >
      {isFull ? (
        <Icon name="exit-full-screen" glyph={Minimize} />
      ) : (
        <Icon name="full-screen" glyph={Maximize} />
      )}
    </Button>
  )
}
