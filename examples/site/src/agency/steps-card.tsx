import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TipsCard } from '../information/tips-card.js'
import { agencyCopy } from './messages.js'

/** The three steps of inviting someone, or of registering them. */
export function StepsCard({ of }: { of: 'invite' | 'register' }): ReactElement {
  const t = useTranslate(agencyCopy)
  const steps = ([1, 2, 3] as const).map((step) => t(`site.agency.${of}.step-${step}`))
  return <TipsCard title={t('site.agency.steps')} tips={steps} numbered />
}
