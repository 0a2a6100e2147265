'use client'

import { useSiteConfig, useTranslate } from '@casino/hooks'
import { safeUrl } from '@casino/sdk'
import { forwardRef } from 'react'
import { Link } from '../controls/link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { uiProtectionNoticeMessages } from './notice-messages.js'

/** Props of `RiskWarning`. Each defaults to the back end's. */
export type RiskWarningProps = PartProps<'p', { text?: string; helpUrl?: string }>

/** The warning about gambling and a link to help, where the app or the back end gives them. */
export const RiskWarning = forwardRef<HTMLParagraphElement, RiskWarningProps>(function RiskWarning(
  { text, helpUrl, ...props },
  ref,
) {
  const t = useTranslate(uiProtectionNoticeMessages)
  const config = useSiteConfig().data
  const href = safeUrl(helpUrl, 'support') ?? config?.helpUrl
  return (
    <Part as="p" data-part="risk-warning" {...props} ref={ref}>
      {text ?? config?.riskWarning} {href && <Link href={href}>{t('ui.risk.help')}</Link>}
    </Part>
  )
})
