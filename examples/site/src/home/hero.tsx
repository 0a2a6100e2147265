import { brand } from 'virtual:brand'
import { useTranslate } from '@casino/hooks'
import { Banner, Button, ButtonLink } from '@casino/ui'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactElement, useRef } from 'react'
import { usePromotions } from '../activities/promotions.js'
import { paths } from '../app/paths.js'
import live from '../art/live.svg'
import support from '../art/support.svg'
import welcome from '../art/welcome.svg'
import { isOn } from '../brand/is-on.js'
import { siteShellMessages } from '../shell/messages.js'
import { Highlight, type Highlighted } from './highlight.js'

const split = brand.layout.hero === 'split'

/** The first banners: side by side, or in a carousel that moves only when the player moves it. */
export function Hero(): ReactElement {
  const t = useTranslate(siteShellMessages)
  const track = useRef<HTMLDivElement>(null)
  const promotions = usePromotions()
  const others: Highlighted[] = [
    {
      id: 'live',
      href: paths.live,
      art: live,
      title: t('site.nav.live'),
      text: t('site.home.live-text'),
    },
    {
      id: 'support',
      href: paths.support,
      art: support,
      title: t('site.footer.support'),
      text: t('site.home.support-text'),
    },
  ].filter(({ id }) => id !== 'live' || isOn(id))
  const items = [...promotions, ...others].slice(0, split ? 2 : 3)
  const move = (direction: number): void =>
    track.current?.scrollBy({ left: (direction * track.current.clientWidth) / 2 })

  return (
    <section className="hero" aria-label={t('site.home.highlights')}>
      <div className="hero-track" ref={track}>
        <Banner
          size="hero"
          title={t('site.home.welcome', { name: brand.name })}
          text={t('site.home.welcome-text')}
          art={welcome}
          action={<ButtonLink href={paths.lobby}>{t('site.home.play')}</ButtonLink>}
        />
        {items.map((item, index) => (
          <Highlight key={item.id} item={item} size={split ? 'card' : 'hero'} index={index + 1} />
        ))}
      </div>
      {!split && (
        <div className="hero-arrows">
          <Button aria-label={t('site.home.previous')} tabIndex={-1} onClick={() => move(-1)}>
            <ChevronLeft data-part="icon" />
          </Button>
          <Button aria-label={t('site.home.next')} tabIndex={-1} onClick={() => move(1)}>
            <ChevronRight data-part="icon" />
          </Button>
        </div>
      )}
    </section>
  )
}
