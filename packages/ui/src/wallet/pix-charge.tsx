'use client'

import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { CopyField } from '../display/copy-field.js'
import { QrCode, useQrDrawing } from '../display/qr-code.js'
import { uiWalletMessages } from './messages.js'

/** The two ways to pay a Pix code. The theme puts copying first on a phone, and scanning elsewhere. */
export function PixCharge({ code }: { code: string }): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const drawing = useQrDrawing(code)
  return (
    <div data-part="pix-charge">
      <div data-part="pix-copy">
        <CopyField label={t('ui.payment.code')} value={code} variant="primary" />
        <p data-part="pix-hint">{t('ui.payment.code-hint')}</p>
      </div>
      <figure data-part="pix-qr" data-state={typeof drawing === 'string' ? drawing : 'ready'}>
        <QrCode data-part="pix-qr-code" drawing={drawing} label={t('ui.payment.qr')} />
        <figcaption data-part="pix-hint">
          {t(drawing === 'failed' ? 'ui.payment.qr-failed' : 'ui.payment.qr-hint')}
        </figcaption>
      </figure>
    </div>
  )
}
