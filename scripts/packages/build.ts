// Builds each package whose inputs have changed since its last build.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { exitOnFailure, run, tool } from './run.js'
import { type PackageName, packageFolder, packageNames, readManifest, root } from './workspace.js'

const SHARED_INPUTS = ['tsup.config.ts', 'tsconfig.base.json', 'pnpm-lock.yaml']

function inputsOf(name: PackageName): string[] {
  const folder = packageFolder(name)
  const sources = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.stories)\.(tsx?|css)$/.test(file))
    .sort()
  return [
    ...SHARED_INPUTS.map((file) => join(root, file)),
    join(folder, 'package.json'),
    ...sources.map((file) => join(folder, 'src', file)),
  ]
}

/** Resolves to a hash of all that the package was built from. */
async function build(name: PackageName, siblings: Promise<string>[]): Promise<string> {
  const hash = createHash('sha256').update((await Promise.all(siblings)).join())
  for (const file of inputsOf(name)) hash.update(file).update(readFileSync(file))
  const digest = hash.digest('hex')

  const cwd = packageFolder(name)
  const stamp = join(root, '.cache/build', name)
  const isBuilt = existsSync(join(cwd, 'dist/index.js')) && existsSync(stamp)
  if (isBuilt && readFileSync(stamp, 'utf8') === digest) return digest

  for (const path of [stamp, join(cwd, 'dist')]) rmSync(path, { recursive: true, force: true })
  await run([...tool('tsup'), '--config', join(root, 'tsup.config.ts')], { cwd })
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
  console.log(`Built @casino/${name}`)
  return digest
}

// A package's declarations are written from those of the siblings that it imports.
const builds = new Map<string, Promise<string>>()
for (const name of packageNames) {
  const peers = Object.keys(readManifest(packageFolder(name)).peerDependencies ?? {})
  const siblings = peers.flatMap((peer) => builds.get(peer) ?? [])
  builds.set(`@casino/${name}`, build(name, siblings))
}
await Promise.all(builds.values()).catch(exitOnFailure)
