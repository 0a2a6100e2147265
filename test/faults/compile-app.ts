import { join } from 'node:path'
import { compileFunction } from 'node:vm'
import * as query from '@tanstack/react-query'
import * as react from 'react'
import * as jsx from 'react/jsx-runtime'
import { build } from 'vite'
import * as zod from 'zod/mini'
import { sourceAliases } from '../../scripts/source-aliases.js'
import { removeGuard } from '../guards/remove-guard.js'

const libraries = {
  react,
  'react/jsx-runtime': jsx,
  '@tanstack/react-query': query,
  'zod/mini': zod,
}

/**
 * Gives a function that runs app.tsx and the kit afresh in a given window. Imported, they would
 * share their modules' state among tabs and keep it through a reload, as no browser does.
 */
export async function compileApp() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: [removeGuard],
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      minify: false,
      lib: { entry: join(import.meta.dirname, 'app.tsx'), formats: ['cjs'] },
      rolldownOptions: { external: Object.keys(libraries), onLog() {} },
    },
  })
  const globals = ['window', 'globalThis', 'BroadcastChannel', 'setTimeout']
  const run = compileFunction(output[0].code, ['exports', 'require', ...globals])
  return (window) => {
    const exports = {}
    run(
      exports,
      (name) => ({ __esModule: true, ...libraries[name] }),
      ...globals.map((name) => window[name]),
    )
    return exports
  }
}
