import { errorMessages, useAvailability, useTranslate } from '@casino/hooks'
import { Button } from '@casino/ui'
import { type ReactElement, type ReactNode, useTransition } from 'react'
import { PlainScreen } from '../app/plain-screen.js'
import maintenance from '../art/maintenance.svg'
import offline from '../art/offline.svg'
import regionBlocked from '../art/region-blocked.svg'
import { shellCopy } from './messages.js'

const art = { offline, maintenance, 'region-blocked': regionBlocked }

/** Puts a plain screen over a page that can't be used. The page stays, with all that was typed. */
export function AvailabilityGate({ children }: { children: ReactNode }): ReactElement {
  const t = useTranslate(shellCopy)
  const errorText = useTranslate(errorMessages)
  const { status, retry } = useAvailability()
  const [retrying, startRetry] = useTransition()
  return (
    <>
      {status !== 'available' && (
        <div role="alert">
          <PlainScreen
            art={art[status]}
            title={t(`site.${status}.title`)}
            text={status === 'offline' ? t('site.offline.text') : errorText(`error.${status}`)}
          >
            {status === 'maintenance' && (
              <Button variant="primary" pending={retrying} onClick={() => startRetry(retry)}>
                {t('site.retry')}
              </Button>
            )}
          </PlainScreen>
        </div>
      )}
      <div hidden={status !== 'available'}>{children}</div>
    </>
  )
}
