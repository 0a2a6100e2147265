/** Focuses the first of a form's controls, in the page's order, that has one of `names`. */
export function focusFirst(form: HTMLFormElement | undefined, names: readonly string[]): void {
  const controls = [...(form?.querySelectorAll<HTMLElement>('[name]') ?? [])]
  controls.find((control) => names.includes(control.getAttribute('name') ?? ''))?.focus()
}
