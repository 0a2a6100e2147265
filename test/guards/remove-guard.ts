import { guards } from './guards.js'

/** A Vite plugin that takes out the guard that `GUARD` names as modules load, so no file changes. */
export const removeGuard = {
  name: 'remove-guard',
  enforce: 'pre',
  transform: (source, id) =>
    (guards[process.env.GUARD]?.edits ?? [])
      .filter(([file]) => id.endsWith(file))
      .reduce((code, [, text, replacement]) => code.replace(text, replacement), source),
}
