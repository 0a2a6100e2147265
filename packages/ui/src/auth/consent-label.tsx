'use client'

import { useTranslate } from '@casino/hooks'
import type { ReactNode } from 'react'
import { Link } from '../controls/link.js'
import { uiAuthMessages } from './messages.js'

/** Where the texts that a new member accepts can be read. */
export type ConsentLinks = { termsHref: string; privacyHref: string }

/** The sentence of consent. Its links open a new tab, so that the form isn't lost. */
export function ConsentLabel({ termsHref, privacyHref }: ConsentLinks): ReactNode {
  const t = useTranslate(uiAuthMessages)
  const links = new Map([
    ['{terms}', { href: termsHref, children: t('ui.auth.terms') }],
    ['{privacy}', { href: privacyHref, children: t('ui.auth.privacy') }],
  ])
  return t('ui.auth.consent')
    .split(/(\{\w+\})/)
    .map((piece) => {
      const link = links.get(piece)
      return link ? <Link key={piece} target="_blank" {...link} /> : piece
    })
}
