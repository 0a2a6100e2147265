import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from './scripts/source-aliases.js'

const exclude = ['**/node_modules/**', '**/dist/**', '.cache/**']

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
    // By default one core is left idle, which is half of a small CI machine.
    maxWorkers: '100%',
    // From Node 25 on, Node's own Web Storage hides jsdom's.
    execArgv:
      Number.parseInt(process.versions.node, 10) >= 25 ? ['--no-experimental-webstorage'] : [],
    projects: [
      { extends: true, test: { name: 'node', include: ['**/*.test.ts'], exclude } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['**/*.test.tsx'],
          exclude,
          environment: 'jsdom',
          setupFiles: ['test/dom-setup.ts'],
        },
      },
    ],
  },
})
