import { mergeConfig } from 'vitest/config'
import config from '../../vitest.config.js'
import { guards } from './guards.js'

/** Rewrites modules as they load, so that no file changes. */
const removeGuard = {
  name: 'remove-guard',
  enforce: 'pre',
  transform: (source, id) =>
    guards[process.env.GUARD].edits
      .filter(([file]) => id.endsWith(file))
      .reduce((code, [, text, replacement]) => code.replace(text, replacement), source),
}

export default mergeConfig(config, { plugins: [removeGuard] })
