'use client'

import { errorMessages, useErrorMessage, useTranslate } from '@casino/hooks'
import { CloudAlert } from 'lucide-react'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { uiControlMessages } from '../controls/messages.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from './empty-state.js'

/** Props of `ErrorState`. */
export type ErrorStateProps = PartProps<
  'div',
  {
    error: unknown
    onRetry(): void
    retrying?: boolean
    /** Names what didn't load. Defaults to a general heading. */
    title?: string
  }
>

/** Says why something didn't load, and offers another try. */
export const ErrorState = forwardRef<HTMLDivElement, ErrorStateProps>(function ErrorState(
  { error, onRetry, retrying, title, ...props },
  ref,
) {
  const t = useTranslate(uiControlMessages)
  const general = useTranslate(errorMessages)('error.load-failed')
  const errorMessage = useErrorMessage()
  return (
    <Part as="div" data-part="error-state" role="alert" {...props} ref={ref}>
      <EmptyState
        title={title ?? general}
        icon={<Icon name="load-failed" glyph={CloudAlert} />}
        action={
          <Button pending={retrying} onClick={() => onRetry()}>
            {t('ui.retry')}
          </Button>
        }
      >
        {errorMessage(error)}
      </EmptyState>
    </Part>
  )
})
