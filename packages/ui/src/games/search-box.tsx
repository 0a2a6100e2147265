'use client'

import { useTranslate } from '@casino/hooks'
import { Search, X } from 'lucide-react'
import { type ReactElement, startTransition, useRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { Input } from '../controls/input.js'
import { lobbyLabels } from './messages.js'

type SearchBoxProps = { defaultText: string; autoFocus?: boolean; onTextChange(text: string): void }

/** Holds what is typed, so that a keystroke paints at once and the results follow when they can. */
export function SearchBox({ defaultText, autoFocus, onTextChange }: SearchBoxProps): ReactElement {
  const t = useTranslate(lobbyLabels)
  const input = useRef<HTMLInputElement>(null)
  const [text, setText] = useState(defaultText)

  function change(next: string): void {
    setText(next)
    startTransition(() => onTextChange(next))
  }
  function clear(): void {
    change('')
    input.current?.focus()
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: React warns of <search> in jsdom and older browsers
    <div data-part="field-control" role="search">
      <Icon name="search" glyph={Search} />
      <Input
        data-part="field-input"
        type="search"
        aria-label={t('ui.search.label')}
        placeholder={t('ui.search.placeholder')}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        autoFocus={autoFocus}
        value={text}
        onChange={({ target }) => change(target.value)}
        ref={input}
      />
      {text && (
        <Button variant="icon" aria-label={t('ui.search.clear')} onClick={clear}>
          <Icon name="close" glyph={X} />
        </Button>
      )}
    </div>
  )
}
