import { useTranslate } from '@casino/hooks'
import type { ReactNode } from 'react'
import { siteShellMessages } from './messages.js'

/** With the sandbox, every page says that the money is not real. */
export function PlayMoneyNotice(): ReactNode {
  const t = useTranslate(siteShellMessages)
  return __SANDBOX__ && <p className="play-money">{t('site.play-money')}</p>
}
