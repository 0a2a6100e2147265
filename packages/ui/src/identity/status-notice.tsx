'use client'

import { useServerMessage, useTranslate } from '@casino/hooks'
import type { Identity } from '@casino/sdk'
import { type ReactNode, useState } from 'react'
import { Notice } from '../feedback/notice.js'
import { takeFocus } from '../wallet/take-focus.js'
import { uiIdentityMessages } from './messages.js'
import { statusTones } from './status-tones.js'

/**
 * The status of a check. When the status changes, this takes the focus, because the controls that
 * had it are removed.
 */
export function StatusNotice({ identity }: { identity: Identity }): ReactNode {
  const { status, refusalReason } = identity
  const t = useTranslate(uiIdentityMessages)
  const serverMessage = useServerMessage()
  const [first, setFirst] = useState<Identity['status'] | undefined>(status)
  if (first && first !== status) setFirst(undefined)
  if (status === 'not-started') return null
  return (
    <Notice
      key={status}
      tone={statusTones[status]}
      title={t(`ui.identity.${status}`)}
      {...(!first && takeFocus)}
    >
      {refusalReason ? serverMessage(refusalReason) : t(`ui.identity.${status}-text`)}
    </Notice>
  )
}
