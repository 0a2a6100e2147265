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
import { uiPlayMessages } from './messages.js'

type LaunchFailureProps = { error: CasinoError; balanceHref: string; onRetry(): void }

/**
 * Why a game didn't open. If money may have moved, the way on is to look at the balance. A 503 leaves
 * that unclear too, but it is maintenance, which ends: so it also offers a new try.
 */
export function LaunchFailure({ error, balanceHref, onRetry }: LaunchFailureProps): ReactElement {
  const t = useTranslate(uiPlayMessages)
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
