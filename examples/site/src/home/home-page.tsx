import { brand } from 'virtual:brand'
import { useAnnouncementReminder, useTranslate } from '@casino/hooks'
import { gameCategories } from '@casino/sdk'
import { VisuallyHidden } from '@casino/ui'
import { type ComponentType, Fragment, lazy, type ReactElement, type ReactNode } from 'react'
import { OnDemand } from '../app/on-demand.js'
import { useTitle } from '../app/use-title.js'
import type { HomeSection } from '../brand/config.js'
import { isOn } from '../brand/is-on.js'
import { sections as ownSections } from '../own/additions.js'
import { Slot } from '../own/slot.js'
import { siteShellMessages } from '../shell/messages.js'
import { Categories } from './categories.js'
import { CategoryRow, PopularRow, PromotedRow } from './game-rows.js'
import { Hero } from './hero.js'
import { Promotions } from './promotions.js'
import { Providers } from './providers.js'

const AnnouncementPrompt = lazy(() => import('../information/announcement-prompt.js'))

const sections: Partial<Record<HomeSection, ComponentType>> = {
  hero: Hero,
  categories: Categories,
  popular: PopularRow,
  promoted: PromotedRow,
  games: CategoryRow,
  promotions: Promotions,
  providers: Providers,
  ...ownSections,
}

function section(id: HomeSection): ReactNode {
  const Section = sections[id]
  const category = gameCategories.find((name) => id === `category:${name}`)
  return Section ? <Section /> : category && <CategoryRow category={category} />
}

function withSlots(id: HomeSection): ReactNode {
  return (
    <Fragment key={id}>
      <Slot name={`home-${id}-before`} />
      {section(id)}
      <Slot name={`home-${id}-after`} />
    </Fragment>
  )
}

/** The brand's home sections, in its order. */
export function HomePage(): ReactElement {
  const t = useTranslate(siteShellMessages)
  useTitle(t('site.home.title'))
  return (
    <>
      <div className="home">
        <h1 className="home-title">
          <VisuallyHidden>{brand.name}</VisuallyHidden>
        </h1>
        <Slot name="home-before" />
        {brand.home.map(withSlots)}
        <Slot name="home-after" />
      </div>
      {isOn('announcements') && <Announcements />}
    </>
  )
}

// The dialog and its sanitiser load only when there is something to show.
function Announcements(): ReactNode {
  return (
    useAnnouncementReminder().isOpen && (
      <OnDemand>
        <AnnouncementPrompt />
      </OnDemand>
    )
  )
}
