import type { Finding } from './finding.js'

/** What `--json` prints. */
export type Report = {
  exitCode: number
  /** Why the check stopped, with exit code 2. */
  error?: string
  /** Whether the server replaced the token that it was given. */
  tokenRotated: boolean
  cors?: { origin: string; problems: string[] }
  operations: Finding[]
}

const isMissingExtension = ({ verdict, extension }: Finding): boolean =>
  verdict === 'missing' && extension

/** The exit code of a check that ran to its end. */
export function exitCodeOf({ operations, cors }: Pick<Report, 'operations' | 'cors'>): number {
  const faults = operations.filter(({ verdict }) => verdict !== 'fits' && verdict !== 'unchecked')
  if (cors?.problems.length || !faults.every(isMissingExtension)) return 1
  return faults.length > 0 ? 3 : 0
}

/** One line of progress. */
export function progressLine(finding: Finding, done: number, total: number): string {
  const { verdict, operation, empty } = finding
  const remark = isMissingExtension(finding)
    ? '  (an extension: the kit does without it)'
    : empty
      ? '  (empty, which proves nothing about its rows)'
      : ''
  return `${`${done}/${total}`.padStart(5)}  ${verdict.padEnd(9)}  ${operation}${remark}`
}

function details(finding: Finding): string[] {
  const { operation, verdict, method, path, status, note, fields = [], override } = finding
  const arrived = [...new Set(fields.flatMap((field) => field.arrived))]
  const lines = [
    note,
    ...fields.map(({ field, expected }) => `${field}: expected ${expected}`),
    arrived.length > 0 && `Fields that arrived: ${arrived.join(', ')}`,
    override && `In \`operations\`, write:\n${override.replace(/^/gm, '  ')}`,
  ].filter(Boolean)
  if (lines.length === 0) return []
  const heading = `${operation}: ${verdict} (${method} ${path}${status ? `, HTTP ${status}` : ''})`
  return [`${heading}\n${lines.join('\n').replace(/^/gm, '  ')}`]
}

function absentFields(findings: Finding[]): string[] {
  const lines = findings.flatMap(({ operation, absent }) =>
    absent ? `  ${operation}: ${absent.join(', ')}` : [],
  )
  const heading = 'Optional fields that did not arrive. Map any that you send under another name:'
  return lines.length > 0 ? [[heading, ...lines].join('\n')] : []
}

function summary(findings: Finding[]): string {
  const counts = new Map<string, number>()
  for (const finding of findings) {
    const { verdict, empty } = finding
    const kind = isMissingExtension(finding) ? 'extension' : 'core'
    const label = verdict === 'missing' ? `missing (${kind})` : empty ? 'fits but empty' : verdict
    counts.set(label, (counts.get(label) ?? 0) + 1)
  }
  const parts = [...counts].map(([label, count]) => `${label}: ${count}`)
  return `${findings.length} read calls. ${parts.join(', ')}. Write and money calls are not checked.`
}

/** What follows the progress lines. */
export function reportText({ operations, cors }: Report): string {
  const corsLines = cors && [
    `CORS for ${cors.origin}: ${cors.problems.length > 0 ? 'differs' : 'fits'}`,
    ...cors.problems,
  ]
  const isAllMissing = operations.every(({ verdict }) => /missing|unchecked/.test(verdict))
  const paragraphs = isAllMissing
    ? ['No call was found. Give the address without /api, or override the paths.']
    : [...absentFields(operations), ...operations.flatMap(details)]
  const all = [...paragraphs, corsLines?.join('\n  ') ?? [], summary(operations)].flat()
  return `\n${all.join('\n\n')}`
}
