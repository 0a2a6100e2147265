import { useTranslate } from '@casino/hooks'
import { Card, VipLevels, VipStanding } from '@casino/ui'
import type { ReactElement } from 'react'
import { bannerMessages } from '../activities/banner-messages.js'
import { PromotionPage } from '../activities/promotion-page.js'
import { vipCopy } from './messages.js'

/** The member's VIP level, and all the levels. */
export default function VipPage(): ReactElement {
  const t = useTranslate(vipCopy)
  return (
    <PromotionPage member title={useTranslate(bannerMessages)('site.promotion.vip')}>
      <VipStanding />
      <Card title={t('site.vip.levels')}>
        <VipLevels />
      </Card>
    </PromotionPage>
  )
}
