import { brands } from 'virtual:brands'
import { valuesIn, withValues } from './brand-css.js'
import type { Outcome, Report, Request } from './channel.js'
import { parseColor, toDesignColor } from './colors.js'
import { contrasts } from './contrast.js'
import { isSelfContained } from './css-value.js'
import { exportTokens, importTokens, type Look } from './design-tokens.js'
import { currentEdits, keepEdits, wearEdits } from './edits.js'
import { isUsable, measureTokens } from './measure.js'
import { PREFIX, type TokenType, tokens, type Values } from './tokens.js'

const PAGE = `${PREFIX}color-page`
const WANTED: Record<TokenType, string> = {
  color: 'a colour, such as #7dd3fc',
  gradient: 'a background, such as linear-gradient(90deg, navy, teal)',
  fontFamily: 'a list of typefaces, such as "Georgia", serif',
  fontWeight: 'a weight from 1 to 1000',
  dimension: 'a length with its unit, such as 12px or 0.75rem',
  number: 'a ratio, such as 3 / 4',
  shadow: 'a shadow, such as 0 4px 12px #0006, or none',
  duration: 'a time, such as 200ms',
}

const few = (names: string[]): string =>
  names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '')

const lookOf = (source: string): Look => ({
  written: { ...valuesIn(source), ...currentEdits() },
  real: measureTokens(),
})

function download(name: string, text: string): void {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`
  Object.assign(document.createElement('a'), { href, download: name }).click()
}

/** Makes all of the changes or, if the browser can't use one, none. */
function change(values: Values, source: string): void {
  const before = currentEdits()
  const own = valuesIn(source)
  const { 'color-scheme': _, ...all } = { ...before, ...values }
  const next = Object.fromEntries(
    Object.entries(all).filter(
      ([name, value]) => value && !(name in values && value === own[name]),
    ),
  )
  const changed = tokens.filter(({ name }) => name in values && name in next)
  let refused = changed.filter(({ name }) => !isSelfContained(next[name] ?? ''))
  if (refused.length === 0) {
    wearEdits(next)
    refused = changed.filter((token) => !isUsable(token))
  }
  if (refused.length > 0) {
    wearEdits(before)
    const lines = refused.map(
      ({ name, type }) => `${name}: “${next[name]}” is not ${WANTED[type]}.`,
    )
    throw new Error(lines.join('\n'))
  }
  // The browser's own scroll bars and pickers must suit the page.
  const page = next[PAGE] && parseColor(measureTokens()[PAGE] ?? '')
  if (page) wearEdits({ ...next, 'color-scheme': page.luminance > 0.18 ? 'light' : 'dark' })
  keepEdits()
}

function act(request: Request, source: string): string | undefined {
  switch (request.type) {
    case 'set':
      change({ [request.name]: request.value.trim().replace(/;$/, '') }, source)
      return ''
    case 'reset':
      wearEdits({})
      keepEdits()
      return "Every token has the brand's value again."
    case 'export-css':
      download('brand.css', withValues(source, currentEdits()))
      return "Put brand.css in the brand's folder, in place of the one there."
    case 'export-json': {
      const { json, leftOut } = exportTokens(lookOf(source))
      download('brand.tokens.json', json)
      return leftOut.length > 0 ? `The format can't hold the value of ${few(leftOut)}.` : ''
    }
    case 'import': {
      const look = lookOf(source)
      const bytes = Uint8Array.from(atob(request.base64), (byte) => byte.charCodeAt(0))
      const { values, ignored } = importTokens(bytes, look)
      change(values, source)
      const names = Object.keys(values)
      const changed = names.filter((name) => values[name] !== look.written[name])
      const rest = ignored.length > 0 ? ` Not the kit's, so left out: ${few(ignored)}.` : ''
      return `${request.file}: ${names.length} read, ${changed.length} changed.${rest}`
    }
  }
}

function attempt(request: Request, source: string): Outcome | undefined {
  const name = request.type === 'set' ? request.name : undefined
  try {
    const text = act(request, source)
    return text === undefined ? undefined : { text, name }
  } catch (error) {
    const start = request.type === 'import' ? `Nothing was imported from ${request.file}.\n` : ''
    return { text: start + (error instanceof Error ? error.message : error), name, failed: true }
  }
}

/** Does what the panel asks, over the brand that the page wears, and reports on every token. */
export async function answer(request: Request, brand: string): Promise<Report> {
  if (brand === 'unstyled') return { rows: [] }
  const source = (await brands[brand]?.source?.())?.default ?? ''
  const outcome = attempt(request, source)
  const { written, real } = lookOf(source)
  const pairs = contrasts(real)
  const rows = tokens.map((token) => {
    const color = token.type === 'color' ? parseColor(real[token.name] ?? '') : undefined
    return {
      ...token,
      written: written[token.name] ?? '',
      real: real[token.name] ?? '',
      hex: color && toDesignColor(color).hex,
      edited: token.name in currentEdits(),
      contrasts: pairs.filter(({ name }) => name === token.name),
    }
  })
  return { rows, outcome }
}
