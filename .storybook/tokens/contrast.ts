import Color from 'colorjs.io'
import { parseColor, toDesignColor } from './colors.js'
import { argumentsOf } from './css-value.js'
import { PREFIX, type Values } from './tokens.js'

/** How well the token `name` stands out on the token `ground`, and the least that WCAG AA asks. */
export type Contrast = { name: string; ground: string; ratio: number; least: number }

const GROUNDS = ['color-page', 'color-surface', 'color-raised', 'color-sunken']
const PAIRS: [name: string, grounds: string[], least: number][] = [
  ['color-text', GROUNDS, 4.5],
  ['color-muted', GROUNDS, 4.5],
  ['color-accent', GROUNDS, 4.5],
  ['color-success', GROUNDS, 4.5],
  ['color-warning', GROUNDS, 4.5],
  ['color-danger', GROUNDS, 4.5],
  ['color-on-accent', ['color-accent'], 4.5],
  ['color-on-banner', ['banner-1', 'banner-2', 'banner-3'], 4.5],
  ['color-border-strong', ['color-page', 'color-surface', 'color-sunken'], 3],
]

function colorsIn(value = ''): Color[] {
  const stops = argumentsOf(value.match(/^[\w-]+-gradient/)?.[0] ?? '', value)
  return (stops?.flat() ?? [value]).flatMap((word) => parseColor(word) ?? [])
}

function over(top: Color, bottom: Color): Color {
  const { components, alpha } = toDesignColor(top)
  const below = toDesignColor(bottom).components
  const mix = (at: number): number => (components[at] ?? 0) * alpha + (below[at] ?? 0) * (1 - alpha)
  return new Color('srgb', [mix(0), mix(1), mix(2)])
}

/** The contrast of each pair that the theme puts together. A gradient counts at its worst stop. */
export function contrasts(real: Values): Contrast[] {
  const [page = new Color('white')] = colorsIn(real[`${PREFIX}color-page`])
  return PAIRS.flatMap(([name, grounds, least]) =>
    grounds.flatMap((ground) => {
      const [ink] = colorsIn(real[PREFIX + name])
      const papers = colorsIn(real[PREFIX + ground]).map((color) => over(color, page))
      if (!ink || papers.length === 0) return []
      const worst = Math.min(...papers.map((paper) => over(ink, paper).contrastWCAG21(paper)))
      // WCAG rounds down: 4.499 fails.
      const ratio = Math.floor(worst * 100 + 1e-6) / 100
      return { name: PREFIX + name, ground: PREFIX + ground, ratio, least }
    }),
  )
}
