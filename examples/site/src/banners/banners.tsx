import { brand } from 'virtual:brand'
import { useSiteConfig, useTranslate } from '@casino/hooks'
import { Banner, ButtonLink } from '@casino/ui'
import type { ReactNode } from 'react'
import { siteBannerMessages } from '../activities/banner-messages.js'
import { useLocalText } from '../own/use-local-text.js'
import { useBanners } from './use-banners.js'
import './banners.css'

const size = brand.home[0] === 'banners' ? 'hero' : 'card'

/** The brand's own banners: large where they open the home page, else a shelf of cards. */
export function Banners(): ReactNode {
  const more = useTranslate(siteBannerMessages)('site.promotion.open')
  const local = useLocalText()
  const banners = useBanners()
  // The first reply tells the server's time, without which a phone's clock would pick the offers.
  const knowsTime = !useSiteConfig().isLoading
  if (!knowsTime || banners.length === 0) return null
  return (
    <div className="banner-shelf" data-size={size}>
      {banners.map(({ title, text, image, href, action = more }, index) => (
        <Banner
          key={JSON.stringify([title, href, image])}
          size={size}
          index={index + 1}
          title={local(title)}
          text={text && local(text)}
          art={image}
          action={
            href && (
              <ButtonLink href={href} aria-label={`${local(action)}: ${local(title)}`}>
                {local(action)}
              </ButtonLink>
            )
          }
        />
      ))}
    </div>
  )
}
