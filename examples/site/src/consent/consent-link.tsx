import { useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { consent } from './consent-store.js'
import { siteConsentMessages } from './messages.js'
import './consent.css'

/** The footer's way to change one's mind, as a list item. */
export function ConsentLink(): ReactElement {
  const t = useTranslate(siteConsentMessages)
  return (
    <li>
      <button type="button" className="consent-link" onClick={consent.reopen}>
        {t('site.consent.title')}
      </button>
    </li>
  )
}
