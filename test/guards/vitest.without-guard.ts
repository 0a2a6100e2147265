import { mergeConfig } from 'vitest/config'
import config from '../../vitest.config.js'
import { guards } from './guards.js'
import { removeGuard } from './remove-guard.js'

/** Compiled modules are kept from one guard's run to the next, but never those that it edits. */
const keepUnedited = {
  name: 'keep-unedited',
  configureVitest({ experimental_defineCacheKeyGenerator: defineKey }) {
    const { edits } = guards[process.env.GUARD]
    defineKey(({ id }) => (edits.some(([file]) => id.endsWith(file)) ? false : undefined))
  },
}

export default mergeConfig(config, {
  plugins: [removeGuard, keepUnedited],
  test: { experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/guards' } },
})
