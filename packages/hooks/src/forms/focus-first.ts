/** A form's named controls, in the page's order. */
export function controlsOf(form: HTMLFormElement | undefined): [string, HTMLElement][] {
  const controls = [...(form?.querySelectorAll<HTMLElement>('[name]') ?? [])]
  return controls.map((control) => [control.getAttribute('name') ?? '', control])
}

/** Focuses the first of a form's controls that has one of `names`. */
export function focusFirst(form: HTMLFormElement | undefined, names: readonly string[]): void {
  controlsOf(form)
    .find(([name]) => names.includes(name))?.[1]
    .focus()
}
