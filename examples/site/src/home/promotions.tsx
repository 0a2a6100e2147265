import { useTranslate } from '@casino/hooks'
import { Gift } from 'lucide-react'
import type { ReactElement } from 'react'
import { usePromotions } from '../activities/promotions.js'
import { paths } from '../app/paths.js'
import { siteShellMessages } from '../shell/messages.js'
import { Highlight } from './highlight.js'
import { SeeAll } from './see-all.js'

/** The promotions, as a shelf of cards. */
export function Promotions(): ReactElement {
  const title = useTranslate(siteShellMessages)('site.nav.promotions')
  const promotions = usePromotions()
  return (
    <section className="home-section">
      <div className="home-section-header">
        <h2>
          <Gift data-part="icon" />
          {title}
        </h2>
        <SeeAll href={paths.promotions} title={title} />
      </div>
      <div className="promotion-shelf">
        {promotions.slice(-3).map((item, index) => (
          <Highlight key={item.id} item={item} index={index + 1} titleAs="h3" />
        ))}
      </div>
    </section>
  )
}
