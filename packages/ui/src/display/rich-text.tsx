'use client'

import { createElement, forwardRef, type ReactNode, useEffect, useMemo, useState } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** Props of `RichText`. */
export type RichTextProps = PartProps<
  'div',
  { /** HTML as the server sent it. */ html: string; children?: never }
>

type Sanitizer = typeof import('./sanitize.js')

/**
 * HTML from the server, with only plain formatting, and checked links and images. The sanitiser
 * loads on demand. Until then (`data-state="loading"`) the bare words hold the place, and they stay
 * if it can't be loaded (`plain`).
 */
export const RichText = forwardRef<HTMLDivElement, RichTextProps>(function RichText(
  { html, ...props },
  ref,
) {
  const [sanitizer, setSanitizer] = useState<Sanitizer | 'loading' | 'plain'>('loading')
  useEffect(() => {
    import('./sanitize.js').then(setSanitizer, () => setSanitizer('plain'))
  }, [])
  const content = useMemo(
    () => (typeof sanitizer === 'string' ? bareWords(html) : sanitizer.sanitize(html)),
    [sanitizer, html],
  )

  const state = typeof sanitizer === 'string' ? sanitizer : 'ready'
  return (
    <Part as="div" data-part="rich-text" data-state={state} {...props} ref={ref}>
      {content}
    </Part>
  )
})

/** Renders as text, so nothing depends on these patterns catching every tag. */
function bareWords(html: string): ReactNode {
  return html
    .split(/<\/(?:p|div|li|tr|h\d)>/i)
    .map((block) => block.replace(/<[^<>]*>/g, '').trim())
    .map((words, key) => words && createElement('p', { key }, words))
}
