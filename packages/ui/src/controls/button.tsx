'use client'

import { useTranslate } from '@casino/hooks'
import { forwardRef, type MouseEvent } from 'react'
import { VisuallyHidden } from '../display/visually-hidden.js'
import { flags } from './flags.js'
import { controlLabels } from './messages.js'
import type { PartProps } from './part-props.js'

/** How much a button stands out. `icon` is for one that has an `aria-label` and no text. */
export type ButtonVariant = 'primary' | 'secondary' | 'quiet' | 'danger' | 'icon'

/** Props of `Button`. */
export type ButtonProps = PartProps<
  'button',
  {
    /** Becomes `data-variant`. */
    variant?: ButtonVariant
    /** Pending is not disabled: the button keeps focus, says so, and ignores presses. */
    pending?: boolean
  }
>

/** A button. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'secondary', pending = false, onClick, children, ...props },
  ref,
) {
  const t = useTranslate(controlLabels)
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (pending) event.preventDefault()
    else onClick?.(event)
  }
  return (
    <button
      type="button"
      data-part="button"
      data-variant={variant}
      aria-disabled={pending || undefined}
      {...flags({ pending })}
      {...props}
      onClick={press}
      ref={ref}
    >
      {children}
      <VisuallyHidden aria-live="polite">{pending && ` ${t('ui.pending')}`}</VisuallyHidden>
    </button>
  )
})
