import { useTranslate } from '@casino/hooks'
import { ButtonLink, UnreadableProtectionNotice } from '@casino/ui'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { shellCopy } from '../shell/messages.js'

/** Heads the pages with games while protection can't be read. */
export default function UnreadableNotice(): ReactElement {
  const withdraw = useTranslate(shellCopy)('site.nav.withdraw')
  return (
    <UnreadableProtectionNotice
      action={<ButtonLink href={paths.withdraw}>{withdraw}</ButtonLink>}
    />
  )
}
