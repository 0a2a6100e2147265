import { useTranslate } from '@casino/hooks'
import { Card, RebateBalance, RebateList, RewardList } from '@casino/ui'
import type { ReactElement, ReactNode } from 'react'
import { siteActivitiesMessages } from '../activities/messages.js'
import { PromotionPage } from '../activities/promotion-page.js'
import { useRecordParams } from '../app/use-record-params.js'
import { siteVipMessages } from './messages.js'

function records(title: string, list: ReactNode, above?: ReactNode): ReactElement {
  return (
    <PromotionPage member title={title}>
      {above && <Card>{above}</Card>}
      <Card>{list}</Card>
    </PromotionPage>
  )
}

/** The rebates earned on the member's bets. */
export function RebatesPage(): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  return records(
    t('site.promotion.rebates'),
    <RebateList {...useRecordParams()} />,
    <RebateBalance />,
  )
}

/** The VIP bonuses that were paid. */
export function VipHistoryPage(): ReactElement {
  const t = useTranslate(siteVipMessages)
  return records(t('site.vip.history'), <RewardList kind="vip" {...useRecordParams()} />)
}

/** The loss relief that was paid. */
export function ReliefHistoryPage(): ReactElement {
  const t = useTranslate(siteVipMessages)
  return records(t('site.vip.relief-history'), <RewardList kind="relief" {...useRecordParams()} />)
}
