import { useTranslate } from '@casino/hooks'
import { Banner, type BannerProps, ButtonLink } from '@casino/ui'
import type { ReactElement } from 'react'
import { siteActivitiesMessages } from '../activities/messages.js'
import type { BrandBanner } from '../brand/config.js'
import { useLocalText } from '../own/use-local-text.js'

type OwnBannerProps = Pick<BannerProps, 'size' | 'index'> & { banner: BrandBanner }

/** A React key for a banner, which has no id. */
export const keyOf = (banner: BrandBanner): string => JSON.stringify(banner)

/** A banner from the config or the feed. */
export function OwnBanner({ banner, ...props }: OwnBannerProps): ReactElement {
  const more = useTranslate(siteActivitiesMessages)('site.promotion.open')
  const local = useLocalText()
  const { title, text, image, cover, phoneCover, textInCover, href, action = more } = banner
  return (
    <Banner
      title={local(title)}
      text={text && local(text)}
      art={image}
      cover={cover}
      phoneCover={phoneCover}
      textInCover={textInCover}
      action={
        href && (
          <ButtonLink href={href} aria-label={`${local(action)}: ${local(title)}`}>
            {local(action)}
          </ButtonLink>
        )
      }
      {...props}
    />
  )
}
