// Installs the workspace with the pinned pnpm, so that a bare machine needs only Node and npm.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const PNPM = 'pnpm@12.30.1'

const root = new URL('..', import.meta.url)
const stamp = new URL('node_modules/.lockfile-hash', root)
const lockfileHash = () =>
  createHash('sha256')
    .update(readFileSync(new URL('pnpm-lock.yaml', root)))
    .digest('hex')

function pnpm(args) {
  const { status } = spawnSync('npm', ['exec', '--yes', '--', PNPM, ...args], {
    cwd: fileURLToPath(root),
    stdio: 'inherit',
    shell: process.platform === 'win32',
  })
  if (status !== 0) process.exit(status ?? 1)
}

const [major, minor] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`This project needs Node 20.20 or later; this is ${process.version}.`)
  process.exit(1)
}

const args = process.argv.slice(2)
if (args.length > 0) {
  pnpm(args)
} else if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfileHash()) {
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'])
  writeFileSync(stamp, lockfileHash())
}
