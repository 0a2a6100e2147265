const sheets = new Map<HTMLStyleElement, string>()
let shown: readonly string[] = []

/** Turns on the stylesheets of these groups, and turns off all others. */
export function showSheets(groups: readonly string[]): void {
  shown = groups
  for (const [sheet, group] of sheets) {
    const media = shown.includes(group) ? 'all' : 'not all'
    if (sheet.media !== media) sheet.media = media
  }
}

/** Adds a stylesheet that applies only while its group is shown. */
export function addSheet(group: string, css: string): void {
  if ([...sheets.keys()].some(({ textContent }) => textContent === css)) return
  const sheet = Object.assign(document.createElement('style'), { textContent: css })
  sheets.set(sheet, group)
  showSheets(shown)
  document.head.append(sheet)
}
