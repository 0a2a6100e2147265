import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { sourceAliases } from './scripts/source-aliases.js'

const exclude = ['**/node_modules/**', '**/dist/**', '.cache/**']

/**
 * Loading the packages takes longer than most of their test files run, so those files share a
 * process. The site keeps state in its modules, so its files don't, nor does a `*.alone.test.*`.
 */
function projects(
  name: string,
  extension: string,
  options: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration[] {
  const all = `**/*.test.${extension}`
  const sharing = `packages/**/!(*.alone).test.${extension}`
  return [
    { name, include: [sharing], exclude, isolate: false },
    { name: `${name} alone`, include: [all], exclude: [...exclude, sharing] },
  ].map((test) => ({ extends: true, test: { ...options, ...test } }))
}

export default defineConfig({
  resolve: {
    alias: [
      ...sourceAliases,
      { find: '#storybook', replacement: join(import.meta.dirname, '.storybook') },
      { find: '#test', replacement: join(import.meta.dirname, 'test') },
      { find: 'virtual:brand', replacement: join(import.meta.dirname, 'test/brand.ts') },
    ],
  },
  test: {
    testTimeout: 60_000,
    // One more than there are cores, since tests also wait for timers and child processes.
    maxWorkers: availableParallelism() + 1,
    // From Node 25 on, Node's own Web Storage hides jsdom's.
    execArgv:
      Number.parseInt(process.versions.node, 10) >= 25 ? ['--no-experimental-webstorage'] : [],
    projects: [
      ...projects('node', 'ts', { setupFiles: ['test/setup.ts'] }),
      ...projects('dom', 'tsx', {
        environment: 'jsdom',
        setupFiles: ['test/setup.ts', 'test/dom-setup.ts'],
      }),
    ],
  },
})
