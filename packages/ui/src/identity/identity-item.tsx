'use client'

import { useIdentity, useMember, useTranslate } from '@casino/hooks'
import { IdCard } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '../controls/icon.js'
import { SecurityItem } from '../security/security-item.js'
import { uiIdentityMessages } from './messages.js'
import { statusTones } from './status-tones.js'

/** The identity check's row in the security overview, where the back end has one. */
export function IdentityItem({ href }: { href: string }): ReactNode {
  const t = useTranslate(uiIdentityMessages)
  const isOffered = useMember().data?.canVerifyIdentity
  const status = useIdentity().data?.status
  return (
    isOffered && (
      <SecurityItem
        href={href}
        icon={<Icon name="identity" glyph={IdCard} />}
        title={t('ui.identity.title')}
        text={t('ui.identity.text')}
        status={status && { tone: statusTones[status], text: t(`ui.identity.${status}`) }}
      />
    )
  )
}
