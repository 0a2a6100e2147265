import { errorMessages, useRestriction, useTranslate } from '@casino/hooks'
import { Button, AvailabilityGate as Gate, type Outage } from '@casino/ui'
import { lazy, type ReactElement, type ReactNode } from 'react'
import { useLocation } from 'react-router'
import { OnDemand } from '../app/on-demand.js'
import { PlainScreen } from '../app/plain-screen.js'
import maintenance from '../art/maintenance.svg'
import offline from '../art/offline.svg'
import regionBlocked from '../art/region-blocked.svg'
import { shellCopy } from './messages.js'

const UnreadableNotice = lazy(() => import('../protection/unreadable-notice.js'))

const pagesWithGames = /^\/(game|video)?(\/|$)/
const art = { offline, maintenance, 'region-blocked': regionBlocked }

/** Puts a plain screen over a page that can't be used. The page stays, with all that was typed. */
export function AvailabilityGate({ children }: { children: ReactNode }): ReactElement {
  const hasGames = pagesWithGames.test(useLocation().pathname)
  const { isUnreadable } = useRestriction()
  return (
    <Gate screen={(outage) => <OutageScreen {...outage} />}>
      {hasGames && isUnreadable && (
        <OnDemand>
          <UnreadableNotice />
        </OnDemand>
      )}
      {children}
    </Gate>
  )
}

function OutageScreen({ status, retry, isRetrying }: Outage): ReactElement {
  const t = useTranslate(shellCopy)
  const errorText = useTranslate(errorMessages)
  return (
    <PlainScreen
      art={art[status]}
      title={t(`site.${status}.title`)}
      text={status === 'offline' ? t('site.offline.text') : errorText(`error.${status}`)}
    >
      {status === 'maintenance' && (
        <Button variant="primary" pending={isRetrying} onClick={retry}>
          {t('site.retry')}
        </Button>
      )}
    </PlainScreen>
  )
}
