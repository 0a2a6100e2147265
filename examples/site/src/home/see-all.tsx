import { useTranslate } from '@casino/hooks'
import { ButtonLink } from '@casino/ui'
import type { ReactElement } from 'react'
import { siteShellMessages } from '../shell/messages.js'

/** The link from a home section to its whole list. */
export function SeeAll({ href, title }: { href: string; title: string }): ReactElement {
  const t = useTranslate(siteShellMessages)
  return (
    <ButtonLink
      className="see-all"
      variant="quiet"
      href={href}
      aria-label={`${t('site.home.see-all')}: ${title}`}
    >
      {t('site.home.see-all')}
    </ButtonLink>
  )
}
