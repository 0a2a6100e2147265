import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { readManifest, root } from './workspace.js'

/** Where a command runs, and what it adds to the environment. */
export type RunOptions = { cwd: string; env?: NodeJS.ProcessEnv }

/** The command for one of the workspace's tools, which needs no shell and no PATH. */
export function tool(packageName: string, name = packageName): string[] {
  const folder = join(root, 'node_modules', packageName)
  const { bin } = readManifest(folder)
  return [process.execPath, join(folder, String(typeof bin === 'object' ? bin[name] : bin))]
}

/** Runs a command quietly, and gives what it printed. A failure carries all of its output. */
export async function run(
  [file = '', ...args]: string[],
  { cwd, env }: RunOptions,
): Promise<string> {
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    shell: process.platform === 'win32' && file === 'npm',
  })
  let printed = ''
  let output = ''
  child.stdout.setEncoding('utf8').on('data', (text) => {
    printed += text
    output += text
  })
  child.stderr.setEncoding('utf8').on('data', (text) => {
    output += text
  })
  const [code] = await once(child, 'close')
  if (code === 0) return printed
  throw new Error(`\`${[file, ...args].join(' ')}\` failed in ${cwd}:\n${output}`)
}

/** Ends a script with the failure's message, and without a stack. */
export function exitOnFailure(error: unknown): never {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
