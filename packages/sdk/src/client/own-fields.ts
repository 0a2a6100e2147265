import { isRecord } from '../wire/is-record.js'
import { optionsIn } from './create-action.js'
import { invalidArgument } from './invalid-argument.js'
import type { Operation } from './operation.js'

/**
 * The fields of an app's own call, as JSON, and without the options in its `parameters`. It is a
 * copy, so that every try sends the same. What would not arrive as it is, is refused.
 */
export function ownFields(
  fields: object,
  parameters: object,
  fieldsIn: Operation['fieldsIn'],
): object {
  if (kindOf(fields) !== 'Object') throw invalidArgument('fields', 'must be a plain object')
  const options: Record<string, unknown> = optionsIn(parameters)
  const own = Object.entries(fields).filter(([name, value]) => value !== options[name])
  const json: object = JSON.parse(JSON.stringify(Object.fromEntries(own), refuseLoss))

  const tooDeep = fieldsIn === 'query' && Object.entries(json).find(([, value]) => isDeep(value))
  if (tooDeep) throw invalidArgument(tooDeep[0], 'is nested too deeply for a query string')
  return json
}

/** JSON writes a file or a set as `{}`, and `NaN` as `null`. */
function refuseLoss(name: string, value: unknown): unknown {
  const fits = /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kindOf(value))
  if (fits || Number.isFinite(value)) return value
  throw invalidArgument(name, `is a ${kindOf(value)} that JSON can't hold`)
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1)
}

function isDeep(value: unknown): boolean {
  const parts = isRecord(value) || Array.isArray(value) ? Object.values(value) : []
  return parts.some((part) => isRecord(part) || Array.isArray(part))
}
