'use client'

import { useErrorMessage, useMember, useSetAutoTransfer, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { flags } from '../controls/flags.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiWalletMessages } from './messages.js'

/** Props of `AutoTransferSwitch`. */
export type AutoTransferSwitchProps = PartProps<
  'div',
  {
    /** Runs once the server has saved the choice. */
    onSaved?(enabled: boolean): void
  }
>

/** Whether a launch moves the balance to the game. It renders nothing where the back end has no such switch. */
export const AutoTransferSwitch = forwardRef<HTMLDivElement, AutoTransferSwitchProps>(
  function AutoTransferSwitch({ onSaved, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const errorMessage = useErrorMessage()
    const { autoTransfer, canSetAutoTransfer } = useMember().data ?? {}
    const { mutate, isPending, variables, error } = useSetAutoTransfer()
    const reveal = useReveal(error)
    if (!canSetAutoTransfer || autoTransfer === undefined) return null
    return (
      <Part
        as="div"
        data-part="auto-transfer-switch"
        {...flags({ pending: isPending })}
        {...props}
        ref={ref}
      >
        <label data-part="checkbox">
          <input
            data-part="checkbox-input"
            type="checkbox"
            checked={isPending && variables ? variables.enabled : autoTransfer}
            onChange={({ target: { checked: enabled } }) =>
              mutate({ enabled }, { onSuccess: () => onSaved?.(enabled) })
            }
          />
          <span>{t('ui.platforms.automatic')}</span>
        </label>
        {error && (
          <Notice
            tone={error.kind === 'outcome-unknown' ? 'warning' : 'danger'}
            role="alert"
            ref={reveal}
          >
            {errorMessage(error)}
          </Notice>
        )}
      </Part>
    )
  },
)
