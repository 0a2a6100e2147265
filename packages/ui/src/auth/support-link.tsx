'use client'

import { useAuthModal } from '@casino/hooks'
import type { ReactElement } from 'react'
import { ButtonLink } from '../controls/button-link.js'

/** A link to support. It closes the sign-in modal, which would cover that page. */
export function SupportLink({ href, children }: { href: string; children: string }): ReactElement {
  const { close } = useAuthModal()
  return (
    <ButtonLink variant="quiet" href={href} onClick={close}>
      {children}
    </ButtonLink>
  )
}
