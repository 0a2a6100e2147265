import { useTranslate } from '@casino/hooks'
import { Banner, type BannerProps, ButtonLink } from '@casino/ui'
import type { ReactElement } from 'react'
import { siteActivitiesMessages } from '../activities/messages.js'

/** The content and link of a `Highlight` banner. */
export type Highlighted = { id: string; href: string; art: string; title: string; text: string }

type HighlightProps = Pick<BannerProps, 'size' | 'index' | 'titleAs'> & { item: Highlighted }

/** A banner that leads to a page. */
export function Highlight({
  item: { href, art, title, text },
  ...props
}: HighlightProps): ReactElement {
  const more = useTranslate(siteActivitiesMessages)('site.promotion.open')
  const action = (
    <ButtonLink href={href} aria-label={`${more}: ${title}`}>
      {more}
    </ButtonLink>
  )
  return <Banner title={title} text={text} art={art} action={action} {...props} />
}
