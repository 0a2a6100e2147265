import { useTranslate } from '@casino/hooks'
import { ButtonLink, Card } from '@casino/ui'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { walletCopy } from './messages.js'

/** The way to support, for money that hasn't arrived. */
export function HelpCard(): ReactElement {
  const t = useTranslate(walletCopy)
  return (
    <Card title={t('site.wallet.help')}>
      <p className="muted">{t('site.wallet.help-text')}</p>
      <ButtonLink href={paths.support}>{t('site.wallet.support')}</ButtonLink>
    </Card>
  )
}
