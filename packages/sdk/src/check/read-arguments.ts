import { parseArgs } from 'node:util'
import { createCasinoClient } from '../client/create-casino-client.js'
import type { Target } from './connection.js'
import { loadOverrides } from './load-overrides.js'
import { Stop } from './stop.js'

/** What `--help` prints. */
export const HELP = `Usage: CASINO_TOKEN=<token> casino-check <url> [options]

Makes each read call of the contract once, as the member whose token it is, and says
whether the SDK can read the reply. It makes no write or money call, and prints no
token and no value from a reply. <url> is the client's baseUrl, without /api.

  --overrides <file>   The client's \`operations\`, in a .mjs, .js or .json file
  --origin <origin>    The site's origin: checks CORS for it, and sends its host name
  --site <id>          The client's \`site\`
  --timeout <seconds>  The time for each call (default 20)
  --json               Prints the report as JSON; progress goes to standard error
  -h, --help           Shows this help

Exit codes:
  0  Every call fits
  1  A call differs or failed, a core call is missing, or CORS would stop the site
  2  The check could not run: bad arguments, an unreachable server or a bad token
  3  Only extensions are missing, which the kit does without`

const options = {
  overrides: { type: 'string' },
  origin: { type: 'string' },
  site: { type: 'string' },
  timeout: { type: 'string', default: '20' },
  json: { type: 'boolean' },
} as const

/** Reads the command line. No message repeats an argument, which might be a misplaced token. */
export async function readArguments(args: string[], token = ''): Promise<Target> {
  const { values, positionals } = parse(args)
  const [url = ''] = positionals
  if (positionals.length !== 1 || !isHttp(url)) {
    throw new Stop('Give one address, such as https://api.example.com. See --help.')
  }
  if (values.origin !== undefined && !isHttp(values.origin)) {
    throw new Stop('--origin should be an address, such as https://www.example.com.')
  }
  const seconds = Number(values.timeout)
  if (!(seconds > 0 && seconds <= 3600)) {
    throw new Stop('--timeout should be a number of seconds, up to 3600.')
  }
  // A token is often copied with its quotes, or with the rest of its header.
  const bare = token.replace(/^[\s"']*(Authorization:\s*)?(Bearer\s+)?|[\s"']*$/gi, '')
  if (!/^[!-~]+$/.test(bare)) throw new Stop("Put a member's token, alone, in CASINO_TOKEN.")

  return {
    baseUrl: createCasinoClient({ baseUrl: url }).baseUrl,
    token: bare,
    overrides: values.overrides === undefined ? {} : await loadOverrides(values.overrides),
    site: values.site,
    origin: values.origin && new URL(values.origin).origin,
    timeoutMs: Math.ceil(seconds * 1000),
  }
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    const [sentence] = (error instanceof Error ? error.message : '').split(/\.\s/)
    throw new Stop(`${sentence}. See --help.`)
  }
}

function isHttp(address: string): boolean {
  return /^https?:\/\//i.test(address.trim()) && URL.canParse(address)
}
