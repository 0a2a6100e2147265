import { brands } from 'virtual:brands'
import theme from '@casino/ui/theme.css?inline'
import page from './page.css?inline'
import { addSheet, showSheets } from './sheets.js'

/** The choices of the brand toolbar. */
export const brandItems = [
  ...Object.keys(brands).map((name) => ({
    value: name,
    title: name.replace(/^./, (first) => first.toUpperCase()),
  })),
  { value: 'bare-theme', title: 'Theme only' },
  { value: 'unstyled', title: 'No styles' },
]

addSheet('theme', theme + page)

/** Puts the page in a brand's clothes. A whole screen also gets the site's own stylesheets. */
export async function wearBrand(name: string, { site }: { site: boolean }): Promise<void> {
  const css = await brands[name]?.css?.()
  if (css) addSheet(`brand:${name}`, css.default)
  showSheets(name === 'unstyled' ? [] : ['theme', site ? 'site' : '', `brand:${name}`])

  const root = document.documentElement
  const style = getComputedStyle(root)
  root.style.setProperty('--story-color-scheme', style.colorScheme)
  // A brand's font is used only if it is there at first paint. The site preloads it for that.
  await Promise.allSettled([...document.fonts].map((font) => font.load()))
}
