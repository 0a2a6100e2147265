const sheets = new Map<string, { group: string; element: HTMLStyleElement }>()
let shown: readonly string[] = []

/** Turns on the stylesheets of these groups, and turns off all others. */
export function showSheets(groups: readonly string[]): void {
  shown = groups
  for (const { group, element } of sheets.values()) {
    const media = shown.includes(group) ? 'all' : 'not all'
    if (element.media !== media) element.media = media
  }
}

/** Adds a stylesheet that applies only while its group is shown. It replaces one of that `name`. */
export function addSheet(group: string, css: string, name = group): void {
  const element = sheets.get(name)?.element ?? document.createElement('style')
  if (element.textContent !== css) element.textContent = css
  sheets.set(name, { group, element })
  showSheets(shown)
  if (!element.isConnected) document.head.append(element)
}
