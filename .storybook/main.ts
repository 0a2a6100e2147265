import { join } from 'node:path'
import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import manifest from '../package.json' with { type: 'json' }
import { sourceAliases } from '../scripts/source-aliases.ts'

const root = join(import.meta.dirname, '..')
const stories = ['packages/ui/src/**/*.stories.tsx']

// A dependency that Vite finds late makes it reload the page, which would end a test run.
const bundledUpFront = [
  ...Object.keys(manifest.dependencies).filter((name) => !/^@casino|msw|^zod$/.test(name)),
  '@tanstack/react-query',
  'msw/core/http',
  'react/jsx-dev-runtime',
  'react-dom',
  'react-dom/client',
  'storybook/actions',
  'zod/mini',
]

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: stories.map((pattern) => `../${pattern}`),
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  staticDirs: ['public'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: {
        alias: [...sourceAliases, { find: '#storybook', replacement: join(root, '.storybook') }],
      },
      optimizeDeps: { include: bundledUpFront },
    }),
}

export default config
