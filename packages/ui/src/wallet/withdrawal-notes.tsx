'use client'

import { useTranslate } from '@casino/hooks'
import type { ReactNode } from 'react'
import { Heading } from '../controls/heading.js'
import { uiWalletMessages } from './messages.js'

/** The trading rules that stand under the withdrawal form. */
export function WithdrawalNotes({
  notes = [],
}: {
  notes: readonly string[] | undefined
}): ReactNode {
  const t = useTranslate(uiWalletMessages)
  return (
    notes.length > 0 && (
      <div data-part="withdrawal-rules">
        <Heading data-part="withdrawal-rules-title">{t('ui.withdrawal.rules')}</Heading>
        <ul data-part="withdrawal-rules-list">
          {[...new Set(notes)].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </div>
    )
  )
}
