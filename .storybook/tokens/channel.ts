import type { Contrast } from './contrast.js'
import type { Token } from './tokens.js'

/** The panel asks with this event. The stories' frame, which has the styles, does the work. */
export const ASK = 'casino/tokens/ask'
/** The frame answers with this event, and sends it again whenever the values change. */
export const REPORT = 'casino/tokens/report'

/** What the panel can ask for. An empty `value` resets the token. */
export type Request =
  | { type: 'report' | 'reset' | 'export-css' | 'export-json' }
  | { type: 'set'; name: string; value: string }
  | { type: 'import'; file: string; base64: string }

/** A token as the panel shows it. */
export type Row = Token & {
  written: string
  real: string
  /** For a colour picker. */
  hex: string | undefined
  edited: boolean
  contrasts: Contrast[]
}

/** What came of a request. With `name` it is about that token. */
export type Outcome = { text: string; failed?: boolean; name?: string }

/** The tokens now. There are no rows without the theme. */
export type Report = { rows: Row[]; outcome?: Outcome }
