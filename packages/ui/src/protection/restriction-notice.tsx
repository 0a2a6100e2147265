'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { Restriction } from '@casino/sdk'
import { forwardRef, type ReactNode } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { uiProtectionNoticeMessages } from './notice-messages.js'

/** Props of `RestrictionNotice`. */
export type RestrictionNoticeProps = PartProps<
  'div',
  { /** From `useRestriction`. */ restriction: Restriction; action?: ReactNode }
>

/** Says that the account is paused or excluded, until when, and what still works. */
export const RestrictionNotice = forwardRef<HTMLDivElement, RestrictionNoticeProps>(
  function RestrictionNotice({ restriction: { type, endsAt }, action, ...props }, ref) {
    const t = useTranslate(uiProtectionNoticeMessages)
    const format = useFormat()
    return (
      <Part as="div" data-part="restriction-notice" data-type={type} {...props} ref={ref}>
        <Notice tone="warning" title={t(`ui.break.${type}.active`)} action={action}>
          {endsAt ? t('ui.break.until', { time: format.dateTime(endsAt) }) : t('ui.break.for-good')}{' '}
          {t('ui.break.effect')}
        </Notice>
      </Part>
    )
  },
)
