import { brand } from 'virtual:brand'
import { useCasinoClient, useTranslate, useVip } from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { Banner, ButtonLink, Card, TierTable } from '@casino/ui'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { paths } from '../app/paths.js'
import firstDeposit from '../art/first-deposit.svg'
import prize from '../art/prize.svg'
import { isOn } from '../brand/is-on.js'
import { ActivityCards, OfferPage } from './activity-page.js'
import { siteActivitiesMessages } from './messages.js'
import { useFigures } from './promotions.js'
import { useFirstDeposit } from './use-first-deposit.js'

/**
 * The two first-deposit offers, if enabled, and their claim panel, beside the tiers. `?open=tiers`
 * shows only the tiers, which on a phone are otherwise several screens down.
 */
export default function FirstDepositPage(): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const figures = useFigures()
  // The member's total deposits come from the VIP endpoint.
  const enabled = hasOperation(useCasinoClient(), 'getVip') && isOn('tiers')
  const { data: vip, isError } = useVip({ query: { enabled } })
  const { welcomeBonus, firstDepositGift } = brand.promotions
  const tiers = brand.promotions.tiers && (
    <Card title={t('site.promotion.tiers')}>
      <TierTable tiers={brand.promotions.tiers} deposited={isError ? undefined : vip?.deposited} />
    </Card>
  )
  const { stage } = useFirstDeposit()
  const [search] = useSearchParams()
  if (!isOn('first-deposit') || (tiers && search.get('open') === 'tiers'))
    return <OfferPage title={t('site.activities.title')}>{tiers}</OfferPage>

  const deposit = <ButtonLink href={paths.deposit}>{t('site.activities.deposit')}</ButtonLink>
  return (
    <OfferPage title={t('site.activities.first-deposit')} aside={tiers}>
      {stage === 'open' && (
        <div className="promotion-grid">
          {welcomeBonus && (
            <Banner
              title={t('site.promotion.first-deposit', figures)}
              text={t('site.promotion.first-deposit.text')}
              art={firstDeposit}
              action={deposit}
            />
          )}
          {firstDepositGift && (
            <Banner
              index={1}
              title={t('site.activities.gift', figures)}
              text={t('site.activities.gift.text', figures)}
              art={prize}
              action={deposit}
            />
          )}
        </div>
      )}
      <ActivityCards activity="first-deposit" />
    </OfferPage>
  )
}
