import { useTranslate } from '@casino/hooks'
import { ButtonLink, Notice } from '@casino/ui'
import type { ReactNode } from 'react'
import { paths } from '../app/paths.js'
import { siteActivitiesMessages } from './messages.js'
import { useFirstDeposit } from './use-first-deposit.js'

/** Links to a first-deposit bonus that is ready to claim. Renders nothing if there is none. */
export function WaitingBonus(): ReactNode {
  const t = useTranslate(siteActivitiesMessages)
  const { stage, reward } = useFirstDeposit()
  if (stage !== 'waiting') return null
  const action = (
    <ButtonLink href={paths.firstDeposit}>{t('site.promotion.waiting.open')}</ButtonLink>
  )
  return (
    <Notice tone="success" title={t('site.promotion.waiting')} action={action}>
      {reward ? t('site.promotion.waiting.text', { reward }) : undefined}
    </Notice>
  )
}
