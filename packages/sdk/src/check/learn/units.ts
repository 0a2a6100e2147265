import type { OperationId } from '../../client/operation.js'
import { contractFields } from '../../generated/fields.js'
import { formatAmount } from '../../values/format-amount.js'
import type { Entry } from '../draft/draft.js'
import { choose } from '../terminal.js'
import { columnOf, nameIn } from './samples.js'
import { hasDecimals, looksLike } from './shapes.js'
import { dialectIn, mappingOf, remapped, type Study } from './study.js'
import { saysCents, saysPercent } from './words.js'

type Column = { id: OperationId; field: string; name: string; values: unknown[] }

/** Every amount or rate that has arrived, but for those with a unit of their own. */
function columns(study: Study, kind: 'amount' | 'rate'): Column[] {
  return study.ids.flatMap((id) =>
    contractFields[id].reply.flatMap(({ name: field, kind: its }) => {
      const hasOwn =
        its !== kind ||
        mappingOf(study, id, 'responseFields', field).unit ||
        study.draft.at('operations', id, 'units', `${kind}s`)
      const values = hasOwn ? [] : columnOf(study, id, field).filter(looksLike[kind])
      return values.length > 0 ? { id, field, name: nameIn(study, id, field), values } : []
    }),
  )
}

function putUnit(
  study: Study,
  { id, field }: Column,
  unit: 'reais' | 'cents' | 'percent' | 'fraction',
  why: Pick<Entry, 'mark' | 'ground'>,
): void {
  study.draft.put({ ...remapped(study, [id, 'responseFields', field], { unit }), ...why })
}

/** Learns whether amounts are reais or cents. Whole numbers under plain names don't tell. */
export async function learnAmounts(study: Study): Promise<void> {
  const { draft, ask } = study
  const path = ['units', 'amounts']
  const all = columns(study, 'amount')
  const inCents = all.filter(({ name }) => saysCents(name))
  const inReais = all.filter(({ name, values }) => !saysCents(name) && values.some(hasDecimals))
  const whole = all.filter((column) => !inCents.includes(column) && !inReais.includes(column))
  const [named] = inCents
  const isBlank = draft
    .entries()
    .some((entry) => entry.mark === 'blank' && entry.path.join() === path.join())

  if (named && inReais.length === 0) {
    draft.put({
      path,
      value: 'cents',
      mark: 'guess',
      ground: `${named.id} has ${named.name}, and no amount has decimals`,
    })
  } else if (inReais[0] && isBlank) {
    draft.put({
      path,
      value: 'reais',
      mark: 'guess',
      ground: `${inReais[0].id} has decimals`,
      isMinor: true,
    })
  } else if (!named && inReais.length === 0 && draft.at(...path) === undefined) {
    const sample = whole.find(({ values }) => values.some(Number))
    const number = Number(sample?.values.find(Number))
    const told =
      sample &&
      ask &&
      Number.isSafeInteger(number * 100) &&
      (await choose(ask, `${sample.id} gives ${sample.name}: ${number}. How much is that?`, {
        reais: formatAmount(number * 100),
        cents: formatAmount(number),
      }))
    const ground =
      "every amount is a whole number. Is that 'reais' or 'cents'? --show prints what the player would see"
    if (told) draft.put({ path, value: told, mark: 'seen', ground: 'you said so' })
    else if (whole.length > 0) draft.put({ path, mark: 'blank', ground })
  }

  if (draft.at(...path) === 'cents') {
    for (const column of inReais)
      putUnit(study, column, 'reais', {
        mark: 'unsure',
        ground: 'it has decimals, though others are cents',
      })
    return
  }
  for (const column of inCents)
    putUnit(study, column, 'cents', { mark: 'guess', ground: 'its name says cents' })
  // Where both units occur, a whole number could be either.
  for (const column of named && draft.at(...path) === undefined ? whole : []) {
    if (column.values.some(Number))
      putUnit(study, column, 'reais', {
        mark: 'unsure',
        ground: "a whole number, where others are 'cents'",
      })
  }
}

/** Learns whether rates are percentages or fractions, from those whose size is known. */
export function learnRates(study: Study): void {
  const all = columns(study, 'rate').filter(({ id }) => !dialectIn(study, id).units?.rates)
  const largest = ({ values }: Column): number =>
    values.map(Number).reduce((most, value) => Math.max(most, value))
  const isPercent = (column: Column): boolean => saysPercent(column.name) || largest(column) > 1
  const small = all.filter((column) => !isPercent(column) && largest(column) > 0)
  // No game returns 1% or less, and hardly anyone charges 0.2% or less.
  const fractions = small.filter(
    (column) => column.field === 'rtp' || (/fee_rate/.test(column.field) && largest(column) <= 0.2),
  )
  const ground = 'as a percentage it would be too small to be likely'
  if (fractions[0] && !all.some(isPercent)) {
    const { id, name } = fractions[0]
    study.draft.put({
      path: ['units', 'rates'],
      value: 'fraction',
      mark: 'guess',
      ground: `${id} has ${name}; ${ground}`,
    })
    return
  }
  for (const column of small) {
    if (fractions.includes(column)) putUnit(study, column, 'fraction', { mark: 'guess', ground })
    else if (fractions.length > 0 || (/fee_rate/.test(column.field) && largest(column) < 1)) {
      putUnit(study, column, 'percent', {
        mark: 'unsure',
        ground: "it is below 1, so it may be a 'fraction'",
      })
    }
  }
}
