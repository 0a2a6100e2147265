import { blankMember } from '../auth/member.js'
import { CasinoError, isCasinoError, isUnsupported } from '../client/error.js'
import { isRecord } from '../wire/is-record.js'
import { watchFields } from './absent-fields.js'
import type { Connection } from './connection.js'
import { findDifferences } from './differences.js'
import { fieldNames, objectsAt, spellPath, valuesIn } from './fields.js'
import type { Judgement } from './finding.js'
import { judgeFailure, judgeMissing, saysRefused } from './judge-failure.js'
import { type ReadId, reads } from './reads.js'
import { writeOverride, writeResponse } from './write-override.js'

/** Makes one call through the SDK's own action, and says how the reply fits. */
export async function judge(connection: Connection, id: ReadId): Promise<Judgement> {
  const { client, known, replyTo, target } = connection
  const ownResponse = (target.overrides[id] || undefined)?.response
  const fields = watchFields()
  let body: unknown
  const watching = client(id, (json) => {
    body = ownResponse ? ownResponse(json) : json
    return fields.watch(body)
  })
  const outcome = await reads[id](watching, known).then(
    (value) => ({ value }),
    (error: unknown) => ({ error }),
  )

  const reply = await replyTo(id)
  const isRefused = 'error' in outcome && isCasinoError(outcome.error, 'rejected', 'validation')
  if (id === 'listRebateDetails' && known.rebateId === undefined && isRefused) {
    return { verdict: 'unchecked', note: 'It needs a row from listRebates.' }
  }
  // Some actions have a fallback for a missing call, so the status decides.
  if (reply && isUnsupported(new CasinoError('rejected', { status: reply.status }))) {
    return judgeMissing(id, reply)
  }
  if ('value' in outcome) {
    if (reply?.ok && !saysRefused(body)) {
      const absent = fields.absent()
      return {
        verdict: 'fits',
        ...(isEmpty(outcome.value) && { empty: true }),
        ...(absent.length > 0 && { absent }),
      }
    }
    return { verdict: 'fits', note: 'It answered "not eligible", so an offer was not seen.' }
  }

  const member: unknown = await (await replyTo('getMember'))?.json().catch(() => undefined)
  const secrets = [...connection.tokens, ...valuesIn(member)]
  const { error } = outcome
  if (!isCasinoError(error) || error.operation !== id || !error.field) {
    return judgeFailure(connection, id, error, secrets)
  }

  if (id === 'getMember') keepIdentity(connection, body)
  const differences = await findDifferences(body, (mended) =>
    reads[id](
      client(id, () => mended),
      { ...known },
    ),
  )
  return {
    verdict: 'differs',
    ...(ownResponse && { note: 'This is the reply after your `response` override.' }),
    fields: differences.map(({ path, expected }) => ({
      field: spellPath(path),
      expected,
      arrived: fieldNames(
        [...objectsAt(body, path.slice(0, -1)), ...objectsAt(body, path)],
        secrets,
      ),
    })),
    override: writeOverride(id, [writeResponse(differences)]),
  }
}

/** A member that differs in another field still says whom the later calls are for. */
function keepIdentity({ known }: Connection, body: unknown): void {
  const [wire] = [...objectsAt(body, ['data']), ...objectsAt(body, [])]
  const [id, account, site] = [wire?.id, wire?.name, wire?.site].map((value) => valuesIn(value)[0])
  if (id && account) known.member = { ...blankMember, id, account, site }
}

function isEmpty(value: unknown): boolean {
  if (isRecord(value) && 'items' in value) return isEmpty(value.items)
  return valuesIn(value).length === 0
}
