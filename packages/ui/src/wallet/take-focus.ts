function focus(element: HTMLElement | null): void {
  // Focus alone would centre it, which on a small phone cuts off its heading.
  element?.focus({ preventScroll: true })
  element?.scrollIntoView?.({ block: 'start' })
}

/** Props for what takes the place of a submitted form, whose button had the focus. */
export const takeFocus = { tabIndex: -1, ref: focus }
