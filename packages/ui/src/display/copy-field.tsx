'use client'

import { useTranslate } from '@casino/hooks'
import { Check, Copy } from 'lucide-react'
import { type MouseEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { Input } from '../controls/input.js'
import type { ButtonVariant } from '../controls/replaceable-props.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiDisplayMessages } from './messages.js'
import { VisuallyHidden } from './visually-hidden.js'

type CopyFieldProps = { label: string; value: string; variant?: ButtonVariant }

const CONFIRMED_MS = 3000

/** A value to copy. Where the browser refuses, it says so and selects the text. */
export function CopyField({ label, value, variant }: CopyFieldProps): ReactElement {
  const t = useTranslate(uiDisplayMessages)
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  const [state, setState] = useState<'idle' | 'copied' | 'failed'>('idle')
  const failure = useReveal(state === 'failed')
  useEffect(() => {
    if (state !== 'copied') return
    const timer = setTimeout(setState, CONFIRMED_MS, 'idle')
    return () => clearTimeout(timer)
  }, [state])

  async function copy({ currentTarget: button }: MouseEvent<HTMLElement>): Promise<void> {
    try {
      // Outside a secure context there is no `clipboard`, which ends in the same `catch`.
      await navigator.clipboard.writeText(value)
      setState('copied')
    } catch {
      input.current?.focus()
      input.current?.select()
      // The browsers inside Instagram and Messenger refuse `writeText`, but still copy a selection.
      const isCopied = document.execCommand('copy')
      if (isCopied) button.focus()
      setState(isCopied ? 'copied' : 'failed')
    }
  }

  return (
    <div data-part="copy-field" data-state={state}>
      <label data-part="field-label" htmlFor={id}>
        {label}
      </label>
      <span data-part="copy-field-status" role="status">
        {state === 'copied' && t('ui.copy.done')}
      </span>
      <Input
        data-part="input"
        id={id}
        value={value}
        readOnly
        onFocus={({ target }) => target.select()}
        ref={input}
      />
      <Button variant={variant} onClick={copy}>
        {state === 'copied' ? (
          <Icon name="check" glyph={Check} />
        ) : (
          <Icon name="copy" glyph={Copy} />
        )}
        {t('ui.copy')}
        <VisuallyHidden> {label}</VisuallyHidden>
      </Button>
      {state === 'failed' && (
        <p data-part="field-error" role="alert" ref={failure}>
          {t('ui.copy.failed')}
        </p>
      )}
    </div>
  )
}
