import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

/** How to run the Laravel app. */
export type ServeLaravelOptions = {
  /** The site that the cashier returns to. */
  siteUrl: string
  /** Whether the app honours `Idempotency-Key`. Default: true. */
  idempotency?: boolean
  /** Default: a free one. */
  port?: number
  /** The PHP file that takes every request. Default: `public/index.php`. */
  frontController?: string
}

/** A running Laravel app. */
export type LaravelServer = {
  url: string
  /** Resolves once every process has ended and the database is deleted. */
  stop: () => Promise<void>
}

const cwd = import.meta.dirname

// PHP's workers outlive their parent, so they get a process group, which this script ends when PHP
// exits or its own input closes. The input closes even if Node is killed.
const supervisor = '(php -q -S "$0" "$1"; kill 0) & read _; kill 0'

/** Starts the app on loopback, with a fresh database and eight workers. */
export async function serveLaravel({
  siteUrl,
  idempotency = true,
  port = 0,
  frontController = 'public/index.php',
}: ServeLaravelOptions): Promise<LaravelServer> {
  const storage = await mkdtemp(join(tmpdir(), 'casino-laravel-'))
  const removeStorage = () => rm(storage, { recursive: true, force: true })
  const env = {
    ...process.env,
    APP_KEY: `base64:${randomBytes(32).toString('base64')}`,
    APP_PACKAGES_CACHE: join(storage, 'packages.php'),
    APP_SERVICES_CACHE: join(storage, 'services.php'),
    IDEMPOTENCY: String(idempotency),
    PHP_CLI_SERVER_WORKERS: '8',
    SITE_URL: siteUrl,
    STORAGE_PATH: storage,
  }

  try {
    await writeFile(join(storage, 'database.sqlite'), '')
    await migrate(env)
    const server = spawn('sh', ['-c', supervisor, `127.0.0.1:${port}`, frontController], {
      cwd,
      env,
      detached: true,
    })
    // The workers share the output pipes, so `close` waits for the last of them.
    const closed = new Promise((resolve) => server.once('close', resolve))
    return {
      url: await address(server),
      async stop() {
        server.stdin.end()
        await closed
        await removeStorage()
      },
    }
  } catch (error) {
    await removeStorage()
    throw error
  }
}

async function migrate(env: NodeJS.ProcessEnv): Promise<void> {
  try {
    await promisify(execFile)('php', ['artisan', 'migrate', '--seed', '--force'], { cwd, env })
  } catch (cause) {
    throw new Error(
      "The Laravel app could not make its database. It needs Debian's php-cli, php-laravel-framework and php-sqlite3.",
      { cause },
    )
  }
}

function address(server: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let lastLine = ''
    createInterface(server.stderr).on('line', (line) => {
      lastLine = line
      const url = /\((http:\S+)\) started/.exec(line)?.[1]
      if (url) resolve(url)
    })
    server.once('error', reject)
    server.once('close', () => reject(new Error(`PHP did not start: ${lastLine}`)))
  })
}
