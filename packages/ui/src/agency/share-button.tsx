'use client'

import { useTranslate } from '@casino/hooks'
import { Share2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiAgencyMessages } from './messages.js'

/** Opens the device's share sheet, where the browser has one. */
export function ShareButton({ url }: { url: string }): ReactNode {
  const t = useTranslate(uiAgencyMessages)
  const [failed, setFailed] = useState(false)
  const failure = useReveal(failed)
  if (!globalThis.navigator?.share) return null

  function share(): void {
    setFailed(false)
    // Closing the sheet is the player's choice, not a failure.
    navigator.share({ url }).catch((error: Error) => setFailed(error.name !== 'AbortError'))
  }

  return (
    <>
      <Button variant="primary" onClick={share}>
        <Icon name="share" glyph={Share2} />
        {t('ui.invite.share')}
      </Button>
      {failed && (
        <Notice tone="danger" ref={failure}>
          {t('ui.invite.share-failed')}
        </Notice>
      )}
    </>
  )
}
