import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { hasPage } from '../brand/has.js'
import { TipsCard } from '../information/tips-card.js'
import { siteAgencyMessages } from './messages.js'

/** The steps of inviting someone, or of registering them. */
export function StepsCard({ of }: { of: 'invite' | 'register' }): ReactElement {
  const t = useTranslate(siteAgencyMessages)
  // The last step points to the list of subordinates.
  const numbers = hasPage(paths.subordinates) ? ([1, 2, 3] as const) : ([1, 2] as const)
  const steps = numbers.map((step) => t(`site.agency.${of}.step-${step}`))
  return <TipsCard title={t('site.agency.steps')} tips={steps} numbered />
}
