import { brand } from 'virtual:brand'
import { useActivityDetails, useTranslate } from '@casino/hooks'
import type { Activity } from '@casino/sdk'
import { ActivityPanel, Banner, ButtonLink, Card, RichText } from '@casino/ui'
import { ArrowLeft } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { paths } from '../app/paths.js'
import { hasPage } from '../brand/has.js'
import { isOn } from '../brand/is-on.js'
import { siteActivitiesMessages } from './messages.js'
import { PromotionPage } from './promotion-page.js'
import { useFigures, usePromotions } from './promotions.js'

type OfferPageProps = { title: string; aside?: ReactNode; children: ReactNode }

/** The layout of a single promotion's page, with a link back to the list. */
export function OfferPage(props: OfferPageProps): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const back = (
    <ButtonLink variant="quiet" href={paths.promotions}>
      <ArrowLeft data-part="icon" />
      {t('site.activities.all')}
    </ButtonLink>
  )
  return <PromotionPage tabs={undefined} action={back} {...props} />
}

/** An activity's claim panel and the operator's description of it. */
export function ActivityCards({ activity }: { activity: Activity }): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const figures = useFigures()
  const isGiftAlone = activity === 'first-deposit' && !brand.promotions.welcomeBonus
  const rule = isGiftAlone
    ? t('site.activities.gift.text', figures)
    : t(`site.activities.${activity}.rule`, figures)
  const about = useActivityDetails().data?.find((other) => other.activity === activity)?.unsafeHtml
  return (
    <>
      <Card title={t(`site.activities.${activity.endsWith('wheel') ? 'wheel' : 'reward'}`)}>
        <ActivityPanel
          activity={activity}
          conditions={[rule, t('site.activities.rule.abuse')]}
          recordsHref={isOn('orders') && hasPage(paths.orders) ? paths.orders : paths.profile}
        />
      </Card>
      {about && (
        <Card title={t('site.activities.about')}>
          <RichText html={about} />
        </Card>
      )}
    </>
  )
}

type ActivityPageProps = { activity: Activity; action?: ReactNode; aside?: ReactNode }

/**
 * The page of an activity. `action` is the banner's link to the page where the reward is earned.
 */
export function ActivityPage({ activity, action, aside }: ActivityPageProps): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const promotions = usePromotions()
  const index = promotions.findIndex(({ id }) => id === activity)
  const promotion = promotions[index]
  return (
    <OfferPage title={t(`site.activities.${activity}`)} aside={aside}>
      {/* Wheels get no banner: it would push the wheel below the fold. */}
      {promotion && !activity.endsWith('wheel') && (
        <Banner
          size="hero"
          titleAs="p"
          index={index}
          title={promotion.title}
          text={promotion.text}
          art={promotion.art}
          action={action}
        />
      )}
      <ActivityCards activity={activity} />
    </OfferPage>
  )
}
