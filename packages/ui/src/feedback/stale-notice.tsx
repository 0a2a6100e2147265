'use client'

import { errorMessages, useErrorMessage, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { controlLabels } from '../controls/messages.js'
import type { ErrorStateProps } from './error-state.js'
import { Notice } from './notice.js'

/** Says that what follows is old, why it couldn't be reloaded, and offers another try. */
export function StaleNotice({
  error,
  onRetry,
  retrying,
}: Pick<ErrorStateProps, 'error' | 'onRetry' | 'retrying'>): ReactElement {
  const t = useTranslate(controlLabels)
  const title = useTranslate(errorMessages)('error.stale')
  const errorMessage = useErrorMessage()
  const retry = (
    <Button pending={retrying} onClick={() => onRetry()}>
      {t('ui.retry')}
    </Button>
  )
  return (
    <div data-part="stale-notice">
      <Notice tone="warning" title={title} action={retry}>
        {errorMessage(error)}
      </Notice>
    </div>
  )
}
