'use client'

import { useErrorMessage, useTranslate } from '@casino/hooks'
import type { CasinoError } from '@casino/sdk'
import { CircleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Icon } from '../controls/icon.js'
import { uiControlMessages } from '../controls/messages.js'
import { EmptyState } from '../feedback/empty-state.js'
import { uiGamesMessages } from './messages.js'

type LaunchFailureProps = { error: CasinoError; balanceHref: string; onRetry(): void }

/**
 * Says why a game didn't open. If money may have moved, it links to the balance instead of offering
 * a retry. A 503 means temporary maintenance, so it always offers a retry.
 */
export function LaunchFailure({ error, balanceHref, onRetry }: LaunchFailureProps): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const control = useTranslate(uiControlMessages)
  const errorMessage = useErrorMessage()
  const isUnclear = error.kind === 'outcome-unknown'
  const isDown = error.status === 503
  const action = (
    <>
      {isUnclear && (
        <ButtonLink variant={isDown ? 'secondary' : 'primary'} href={balanceHref}>
          {t('ui.play.check-balance')}
        </ButtonLink>
      )}
      {(isDown || !isUnclear) && <Button onClick={onRetry}>{control('ui.retry')}</Button>}
    </>
  )
  return (
    <EmptyState
      role="alert"
      title={t(`ui.play.${isDown ? 'maintenance' : isUnclear ? 'unclear' : 'refused'}`)}
      icon={<Icon name="danger" glyph={CircleAlert} />}
      action={action}
    >
      {isDown && isUnclear ? t('ui.play.maintenance-hint') : errorMessage(error)}
    </EmptyState>
  )
}
