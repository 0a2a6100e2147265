import { execSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { preview } from 'vite'

const root = join(import.meta.dirname, '../..')
const BUILD = '.cache/storybook-static'

/** Builds Storybook, unless `STORYBOOK_BUILD` names a build, and serves it under a sub-path. */
export default async function serveBuild(): Promise<() => Promise<void>> {
  const given = process.env.STORYBOOK_BUILD
  if (!given) execSync(`npm run build:storybook -- --quiet -o ${BUILD}`, { cwd: root })
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/kit/',
    build: { outDir: given ? resolve(given) : join(root, BUILD) },
    preview: { host: '127.0.0.1', port: 0 },
  })
  process.env.STORYBOOK_URL = server.resolvedUrls?.local[0]
  return () => server.close()
}
