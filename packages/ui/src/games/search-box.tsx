'use client'

import { useTranslate } from '@casino/hooks'
import { Search, X } from 'lucide-react'
import {
  type ChangeEvent,
  type CompositionEvent,
  type ReactElement,
  startTransition,
  useRef,
  useState,
} from 'react'
import { Button } from '../controls/button.js'
import { Icon } from '../controls/icon.js'
import { Input, type WithInputProps } from '../controls/input.js'
import { useMergedProps } from '../controls/use-merged-props.js'
import { uiGamesMessages } from './messages.js'

type SearchBoxProps = WithInputProps & {
  defaultText: string
  autoFocus?: boolean
  onTextChange(text: string): void
  /** Called with the text that an input method is composing, and with `''` when it is done. */
  onComposingChange(text: string): void
}

/**
 * Keeps the text in local state and reports it in a transition, so that rendering results never
 * delays typing.
 */
export function SearchBox({
  defaultText,
  autoFocus,
  inputProps,
  onTextChange,
  onComposingChange,
}: SearchBoxProps): ReactElement {
  const t = useTranslate(uiGamesMessages)
  const input = useRef<HTMLInputElement>(null)
  const [text, setText] = useState(defaultText)

  function change(next: string): void {
    setText(next)
    startTransition(() => onTextChange(next))
  }
  function compose(next: string): void {
    startTransition(() => onComposingChange(next))
  }
  function clear(): void {
    compose('')
    change('')
    input.current?.focus()
  }
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => change(target.value)
  const composition = {
    onCompositionUpdate: ({ data }: CompositionEvent): void => compose(data),
    onCompositionEnd: (): void => compose(''),
  }
  const merged = useMergedProps(
    { autoFocus, value: text, onChange, ...composition, ref: input },
    inputProps,
  )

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
        {...merged}
      />
      {text && (
        <Button
          variant="icon"
          aria-label={t('ui.search.clear')}
          disabled={inputProps?.disabled}
          onClick={clear}
        >
          <Icon name="close" glyph={X} />
        </Button>
      )}
    </div>
  )
}
