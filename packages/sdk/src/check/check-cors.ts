import * as operations from '../generated/operations.js'
import type { Connection } from './connection.js'

const SENT_HEADERS = ['authorization', 'content-type']

const listed = (headers: Headers, name: string): string[] =>
  (headers.get(name) ?? '').toLowerCase().split(/\s*,\s*/)

/** What would stop a page at `origin` from calling the back end, judged by the member call. */
export async function checkCors(
  { target, tokens, replyTo }: Connection,
  origin: string,
): Promise<string[]> {
  const { path, method } = { ...operations.getMember, ...target.overrides.getMember }
  const preflight = await fetch(target.baseUrl + path.replace(/^\/*/, '/'), {
    method: 'OPTIONS',
    headers: {
      Origin: origin,
      'Access-Control-Request-Method': method.toUpperCase(),
      'Access-Control-Request-Headers': SENT_HEADERS.join(),
    },
    redirect: 'manual',
    signal: AbortSignal.timeout(target.timeoutMs ?? 20_000),
  }).catch(() => undefined)
  await preflight?.body?.cancel()
  if (!preflight) return ['The preflight got no reply.']
  if (!preflight.ok) return [`The preflight got HTTP ${preflight.status}; it needs 200 or 204.`]

  const problems: string[] = []
  const reply = await replyTo('getMember')
  for (const [name, response] of Object.entries({ preflight, reply })) {
    const allowed = response?.headers.get('Access-Control-Allow-Origin')
    if (response && allowed !== '*' && allowed !== origin) {
      problems.push(`The ${name} needs Access-Control-Allow-Origin: ${origin}.`)
    }
  }

  const allowed = listed(preflight.headers, 'Access-Control-Allow-Headers')
  for (const header of SENT_HEADERS) {
    // The Fetch standard's wildcard covers every header but this one.
    if (allowed.includes(header) || (allowed.includes('*') && header !== 'authorization')) continue
    problems.push(`The preflight's Access-Control-Allow-Headers must name ${header}.`)
  }

  const exposed = reply ? listed(reply.headers, 'Access-Control-Expose-Headers') : []
  if (tokens.length > 1 && !exposed.includes('authorization') && !exposed.includes('*')) {
    problems.push('Tokens rotate, so Access-Control-Expose-Headers must name authorization.')
  }
  return problems
}
