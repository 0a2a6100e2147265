import { useSession, useTranslate } from '@casino/hooks'
import { Card, MemberGate, VipLevels, VipStanding } from '@casino/ui'
import type { ReactElement } from 'react'
import { bannerMessages } from '../activities/banner-messages.js'
import { PromotionPage } from '../activities/promotion-page.js'
import { vipCopy } from './messages.js'

/** The member's VIP level, and all the levels. A visitor reads the levels before being asked in. */
export default function VipPage(): ReactElement {
  const t = useTranslate(vipCopy)
  const isVisitor = useSession().status === 'visitor'
  return (
    <PromotionPage title={useTranslate(bannerMessages)('site.promotion.vip')}>
      {!isVisitor && <VipStanding />}
      <Card title={t('site.vip.levels')}>
        <VipLevels />
      </Card>
      {isVisitor && <MemberGate />}
    </PromotionPage>
  )
}
