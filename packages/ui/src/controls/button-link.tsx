'use client'

import { forwardRef } from 'react'
import type { ButtonVariant } from './button.js'
import { Link, type LinkProps } from './link.js'

/** Props of `ButtonLink`. */
export type ButtonLinkProps = LinkProps & { variant?: ButtonVariant }

/** A link that looks like a button. */
export const ButtonLink = forwardRef<HTMLAnchorElement, ButtonLinkProps>(function ButtonLink(
  { variant = 'secondary', ...props },
  ref,
) {
  return <Link data-part="button" data-variant={variant} {...props} ref={ref} />
})
