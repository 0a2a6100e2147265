'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { Restriction } from '@casino/sdk'
import type { ReactElement } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { Notice } from '../feedback/notice.js'
import { walletLabels } from './messages.js'

type DepositsClosedProps = { restriction: Restriction; href: string | undefined }

/** Says plainly that a pause or a self-exclusion holds, and until when. */
export function DepositsClosed({ restriction, href }: DepositsClosedProps): ReactElement {
  const t = useTranslate(walletLabels)
  const format = useFormat()
  const { type, endsAt } = restriction
  return (
    <Notice
      title={t('ui.deposit.restricted')}
      action={href && <ButtonLink href={href}>{t('ui.deposit.limits')}</ButtonLink>}
    >
      {t(`ui.deposit.restricted-${type}`)}{' '}
      {endsAt && t('ui.deposit.restricted-until', { time: format.dateTime(endsAt) })}{' '}
      {t('ui.deposit.restricted-text')}
    </Notice>
  )
}
