import * as operations from '../generated/operations.js'
import { checkCors } from './check-cors.js'
import { type Connection, connect } from './connection.js'
import type { Finding } from './finding.js'
import { judge } from './judge.js'
import { HELP, readArguments } from './read-arguments.js'
import { extensions, type ReadId, reads } from './reads.js'
import { exitCodeOf, progressLine, type Report, reportText } from './report.js'
import { Stop } from './stop.js'

const ROTATED = 'The server replaced your token, so the one in CASINO_TOKEN may no longer work.'

const contract = { ...operations }
const readIds = Object.keys(reads).filter((id): id is ReadId => id in reads)

/** Runs the `casino-check` command, and gives its exit code. */
export async function runCheck(
  args: string[],
  token: string | undefined,
  output: Pick<Console, 'log' | 'error'>,
): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    output.log(HELP)
    return 0
  }
  const isJson = args.includes('--json')
  const report: Report = { exitCode: 2, tokenRotated: false, operations: [] }
  let connection: Connection | undefined
  try {
    connection = connect(await readArguments(args, token))
    for (const id of readIds) {
      const finding = await examine(connection, id)
      const line = progressLine(finding, report.operations.push(finding), readIds.length)
      output[isJson ? 'error' : 'log'](line)
    }
    const { origin } = connection.target
    if (origin) report.cors = { origin, problems: await checkCors(connection, origin) }
    report.exitCode = exitCodeOf(report)
  } catch (error) {
    if (!(error instanceof Stop)) throw error
    report.error = error.message
  }

  report.tokenRotated = connection !== undefined && connection.tokens.length > 1
  if (isJson) output.log(JSON.stringify(report, null, 2))
  else if (report.error) output.error(report.error)
  else output.log(reportText(report))
  if (report.tokenRotated) output.error(ROTATED)
  return report.exitCode
}

async function examine(connection: Connection, id: ReadId): Promise<Finding> {
  const { method, path } = { ...contract[id], ...connection.target.overrides[id] }
  const judgement = await judge(connection, id)
  return {
    operation: id,
    method: method.toUpperCase(),
    // A fixed query may hold a key.
    path: path.replace(/\?.*/, ''),
    extension: extensions.includes(id),
    status: (await connection.replyTo(id))?.status,
    ...judgement,
  }
}
