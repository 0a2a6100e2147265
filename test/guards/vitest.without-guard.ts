import { mergeConfig } from 'vitest/config'
import config from '../../vitest.config.js'
import { removeGuard } from './remove-guard.js'

export default mergeConfig(config, { plugins: [removeGuard] })
