import { useTranslate } from '@casino/hooks'
import { Banner, SupportChannels } from '@casino/ui'
import type { ReactElement } from 'react'
import art from '../art/support.svg'
import { InformationPage } from './information-page.js'
import { informationCopy } from './messages.js'
import { TipsCard } from './tips-card.js'

/** The ways to reach support. */
export default function SupportPage(): ReactElement {
  const t = useTranslate(informationCopy)
  const tips = [t('site.information.support.tip-order'), t('site.information.support.tip-password')]
  return (
    <InformationPage
      name="support"
      aside={<TipsCard title={t('site.information.support.tips')} tips={tips} />}
    >
      <Banner
        title={t('site.information.support.hours')}
        text={t('site.information.support.hours-text')}
        art={art}
        index={1}
      />
      <SupportChannels />
    </InformationPage>
  )
}
