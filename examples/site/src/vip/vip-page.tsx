import { useSession, useTranslate } from '@casino/hooks'
import { Card, MemberGate, VipLevels, VipStanding } from '@casino/ui'
import type { ReactElement } from 'react'
import { siteActivitiesMessages } from '../activities/messages.js'
import { PromotionPage } from '../activities/promotion-page.js'
import { siteVipMessages } from './messages.js'

/**
 * The member's VIP level, and all the levels. A visitor sees the levels above the sign-in prompt.
 */
export default function VipPage(): ReactElement {
  const t = useTranslate(siteVipMessages)
  const isVisitor = useSession().status === 'visitor'
  return (
    <PromotionPage title={useTranslate(siteActivitiesMessages)('site.promotion.vip')}>
      {!isVisitor && <VipStanding />}
      <Card title={t('site.vip.levels')}>
        <VipLevels />
      </Card>
      {isVisitor && <MemberGate />}
    </PromotionPage>
  )
}
