import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first: with no window to build, it opens a page for much less CPU.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

/** The browser in `CHROMIUM`, else one on the PATH. With neither, Playwright looks for its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM || candidates.find(existsSync)
}
