import { useTranslate } from '@casino/hooks'
import { type ReactElement, useEffect, useRef } from 'react'
import { useSearchParams } from 'react-router'
import { isOn } from '../brand/is-on.js'
import { Highlight } from '../home/highlight.js'
import { ActivityPage } from './activity-page.js'
import { siteActivitiesMessages } from './messages.js'
import { PromotionPage } from './promotion-page.js'
import { usePromotions } from './promotions.js'

/** The list of promotions or, with `?open=daily-wheel`, the daily wheel, which has no path. */
export default function PromotionsPage(): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const promotions = usePromotions()
  const wheel = useSearchParams()[0].get('open') === 'daily-wheel' && isOn('daily-wheel')

  // To the player the two are separate pages, so the focus moves as it does between paths.
  const shown = useRef(wheel)
  useEffect(() => {
    if (shown.current !== wheel) document.querySelector('main')?.focus({ preventScroll: true })
    shown.current = wheel
  }, [wheel])

  if (wheel) return <ActivityPage activity="daily-wheel" />
  return (
    <PromotionPage title={t('site.activities.title')}>
      <div className="promotion-grid">
        {promotions.map((item, index) => (
          <Highlight key={item.id} item={item} index={index} />
        ))}
      </div>
    </PromotionPage>
  )
}
