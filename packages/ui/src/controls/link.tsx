'use client'

import { useTranslate } from '@casino/hooks'
import { forwardRef, useContext } from 'react'
import { VisuallyHidden } from '../display/visually-hidden.js'
import { LinkContext } from './link-provider.js'
import { uiControlMessages } from './messages.js'
import { Part } from './part.js'
import type { PartProps } from './part-props.js'

/** Props of `Link`. */
export type LinkProps = PartProps<'a', { href: string }>

/** A link. A path goes through the app's link component; another site opens in a new tab. */
export const Link = forwardRef<HTMLAnchorElement, LinkProps>(function Link(
  { children, ...props },
  ref,
) {
  const t = useTranslate(uiControlMessages)
  const AppLink = useContext(LinkContext)
  const newTab = /^(https?:|\/\/)/i.test(props.href) || props.target === '_blank'
  const Anchor = /^([a-z][a-z\d+.-]*:|\/\/)/i.test(props.href) ? 'a' : AppLink
  return (
    <Part
      as={Anchor}
      data-part="link"
      {...(newTab && { target: '_blank', rel: 'noopener noreferrer' })}
      {...props}
      ref={ref}
    >
      {children}
      {newTab && <VisuallyHidden> {t('ui.new-tab')}</VisuallyHidden>}
    </Part>
  )
})
