import { toCentavos } from '../values/centavos.js'
import { loose, type Reader, reader } from './reader.js'

type Scalar = string | number

const spelled = (input: unknown): string =>
  typeof input === 'string' || typeof input === 'number' ? String(input) : ''

/** What a reply is said to lack where an amount can't be read. */
export const AN_AMOUNT = 'an amount'

/** Reais, as integer centavos. It reads a percentage as basis points just as well. */
export const amount: Reader<number, Scalar> = reader(AN_AMOUNT, (input) =>
  toCentavos(spelled(input)),
)

/** An id or any other text that must be there, as a string. */
export const id: Reader<string, Scalar> = reader('text', (input) => spelled(input) || undefined)

/** Text that may be missing. */
export const text: Reader<string | undefined, Scalar | null | undefined> = loose(id)

/** A whole number that is not negative. */
export const count: Reader<number, Scalar> = reader('a count', (input) =>
  /^\d{1,15}$/.test(spelled(input)) ? Number(input) : undefined,
)

/** A boolean, also from 0 and 1. */
export const flag: Reader<boolean, Scalar | boolean> = reader('a boolean', (input) =>
  /^(true|false|0|1)$/.test(String(input)) ? /true|1/.test(String(input)) : undefined,
)
