function focus(element: HTMLElement | null): void {
  element?.focus()
}

/** Props for what takes the place of a submitted form, whose button had the focus. */
export const takeFocus = { tabIndex: -1, ref: focus }
