import * as z from 'zod/mini'
import { spelledOut } from '../adapter/dialect.js'
import type { components } from '../generated/contract.js'
import { fieldOf } from './field.js'
import { isRecord } from './is-record.js'
import { type Reader, readWithin, refuse } from './reader.js'
import { reading, whileReading } from './reading.js'

type Schemas = components['schemas']
type Shape = Record<string, Reader<unknown>>

/** A shape compiles only if the contract has each field, and its reader takes all of its forms. */
type Fitting<Fields extends Shape, Wire> = {
  [Key in keyof Fields]: Key extends keyof Wire
    ? [Wire[Key]] extends [z.input<Fields[Key]>]
      ? unknown
      : 'The contract allows a form that this reader does not take.'
    : 'The contract has no such field.'
}

/** Reads the listed fields of the contract's schema `_name`, drops the rest, and maps them. */
export function model<Name extends keyof Schemas, Fields extends Shape, Value>(
  _name: Name,
  fields: Fields & NoInfer<Fitting<Fields, Schemas[Name]>>,
  map: (wire: { [Key in keyof Fields]: z.output<Fields[Key]> }) => Value,
): Reader<Value, Schemas[Name]> {
  return z.transform((input: Schemas[Name], context) => {
    if (!isRecord(input)) return refuse(context, 'an object')
    const entries = Object.entries<Reader<unknown>>(fields).map(([key, field]) => {
      const read = (): unknown => readWithin(context, field, fieldOf(input, key), [key])
      const { unit } = spelledOut(reading().responseFields?.[key])
      return [key, unit ? whileReading({ ...reading(), unit }, read) : read()]
    })
    return context.issues.length > 0 ? z.NEVER : map(Object.fromEntries(entries))
  })
}

/** Reads the envelope's `data`, or the whole reply if it came without an envelope. */
export function data<Value>(schema: Reader<Value>): Reader<Value> {
  return z.transform((body, context) =>
    // Declared fields may stand beside an empty `data`.
    isRecord(body) && (reading().responseFields ? isRecord(body.data) : 'data' in body)
      ? readWithin(context, schema, body.data, ['data'])
      : readWithin(context, schema, body),
  )
}

/** For a reply that says only that the call went through. */
export const done: Reader<void> = model('Envelope', {}, () => undefined)
