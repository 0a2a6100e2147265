'use client'

import { useTranslate } from '@casino/hooks'
import { type ReactElement, useEffect, useState } from 'react'
import { agencyLabels } from './messages.js'

type Drawing = { size: number; path: string }

async function draw(text: string): Promise<Drawing> {
  const { encode } = await import('uqr')
  const { size, data } = encode(text, { ecc: 'M', border: 4 })
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
}

/** The invite link as a QR code. The encoder loads on demand. */
export function InviteQr({ link }: { link: string }): ReactElement {
  const t = useTranslate(agencyLabels)
  const [drawing, setDrawing] = useState<Drawing | 'loading' | 'failed'>('loading')
  useEffect(() => {
    draw(link).then(setDrawing, () => setDrawing('failed'))
  }, [link])
  const { size, path } = typeof drawing === 'string' ? { size: 1, path: undefined } : drawing

  return (
    <figure data-part="invite-qr" data-state={typeof drawing === 'string' ? drawing : 'ready'}>
      {drawing !== 'failed' && (
        // Black on white whatever the theme, or some cameras can't read it.
        <svg
          data-part="invite-qr-code"
          role="img"
          aria-label={t('ui.invite.qr')}
          width={176}
          height={176}
          viewBox={`0 0 ${size} ${size}`}
          shapeRendering="crispEdges"
        >
          <rect width={size} height={size} fill="#fff" />
          <path d={path} fill="#000" />
        </svg>
      )}
      <figcaption>
        {t(drawing === 'failed' ? 'ui.invite.qr-failed' : 'ui.invite.qr-hint')}
      </figcaption>
    </figure>
  )
}
