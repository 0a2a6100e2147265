'use client'

import { useFormat, useTranslate, useUnsettledTransfers } from '@casino/hooks'
import type { UnsettledTransfer } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { walletLabels } from './messages.js'

/** Props of `UnsettledNotice`. */
export type UnsettledNoticeProps = PartProps<
  'div',
  {
    kind: UnsettledTransfer['kind']
    /** Sends the player to the records. Leave it out on that page: the notice can be closed there. */
    recordsHref?: string
  }
>

/** Warns of a transfer that never got a clear answer, also after a reload. Else it is hidden. */
export const UnsettledNotice = forwardRef<HTMLDivElement, UnsettledNoticeProps>(
  function UnsettledNotice({ kind, recordsHref, ...props }, ref) {
    const t = useTranslate(walletLabels)
    const format = useFormat()
    const { transfers, dismiss } = useUnsettledTransfers({ kind })
    const sent = transfers.map(({ amount, sentAt }) =>
      t(amount === undefined ? 'ui.unsettled.sent' : 'ui.unsettled.sent-amount', {
        amount,
        time: format.dateTime(sentAt),
      }),
    )
    const action = recordsHref ? (
      <ButtonLink variant="primary" href={recordsHref}>
        {t(`ui.${kind}.records`)}
      </ButtonLink>
    ) : (
      <Button onClick={dismiss}>{t('ui.unsettled.checked')}</Button>
    )

    return (
      <div
        data-part="unsettled-notice"
        data-kind={kind}
        hidden={sent.length === 0}
        {...props}
        ref={ref}
      >
        {sent.length > 0 && (
          <Notice tone="warning" role="alert" title={t(`ui.${kind}.unsettled`)} action={action}>
            {sent.join(' ')} {t(recordsHref ? 'ui.unsettled.go' : 'ui.unsettled.check')}
          </Notice>
        )}
      </div>
    )
  },
)
