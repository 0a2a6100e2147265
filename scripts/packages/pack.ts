// Writes the tarballs into dist/, and checks each as its users' tools will see it.
import { mkdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { exitOnFailure, run, tool } from './run.js'
import { type PackageName, packageFolder, packedNames, root, tarballOf } from './workspace.js'

const destination = join(root, 'dist')

async function pack(name: PackageName): Promise<void> {
  const options = { cwd: packageFolder(name) }
  const tarball = tarballOf(name)
  // The packages are built already, which is all that their `prepack` would do.
  await run(['npm', 'pack', '--ignore-scripts', '--pack-destination', destination], options)
  await run([...tool('publint'), 'run', '--strict', tarball], options)
  const types = [
    '--profile',
    'esm-only',
    '--exclude-entrypoints',
    'theme.css',
    'client',
    'tsconfig',
  ]
  await run([...tool('@arethetypeswrong/cli', 'attw'), tarball, ...types], options)
  console.log(relative(root, tarball))
}

rmSync(destination, { recursive: true, force: true })
mkdirSync(destination)
await Promise.all(packedNames.map(pack)).catch(exitOnFailure)
