function focus(element: HTMLElement | null): void {
  // Focus alone would centre it, which on a small phone cuts off its heading.
  element?.focus({ preventScroll: true })
  element?.scrollIntoView?.({ block: 'start' })
}

/**
 * Props for what takes the place of a submitted form, whose button had the focus. That holds after a
 * reload too, which would put the player back below the word on their money.
 */
export const takeFocus = { tabIndex: -1, ref: focus }
