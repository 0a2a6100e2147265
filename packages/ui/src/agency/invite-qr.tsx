'use client'

import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { QrCode, useQrDrawing } from '../display/qr-code.js'
import { uiAgencyMessages } from './messages.js'

/** The invite link as a QR code. */
export function InviteQr({ link }: { link: string }): ReactElement {
  const t = useTranslate(uiAgencyMessages)
  const drawing = useQrDrawing(link)
  return (
    <figure data-part="invite-qr" data-state={typeof drawing === 'string' ? drawing : 'ready'}>
      <QrCode data-part="invite-qr-code" drawing={drawing} label={t('ui.invite.qr')} />
      <figcaption>
        {t(drawing === 'failed' ? 'ui.invite.qr-failed' : 'ui.invite.qr-hint')}
      </figcaption>
    </figure>
  )
}
