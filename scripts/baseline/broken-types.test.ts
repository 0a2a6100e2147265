import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProgram } from '../docs/program.js'
import { brokenTypes } from './broken-types.js'

const released = `
  import type { UseQueryResult } from '@tanstack/react-query'
  import type { ComponentProps, ForwardRefExoticComponent } from 'react'
  export type Status = 'pending' | 'paid'
  export type Order = { id: string; amount: number; status: Status; rows: Order[] }
  type Filter = { page?: number; kind: 'pix' | 'card'; tags?: readonly string[] }
  type Receipt = { number: string }
  type Link = ComponentProps<'a'> & { label?: string; order?: Order; onPaid?(at: string): void }
  export type BrandConfig = { name: string; logo?: string }
  export declare function listOrders(filter: Filter, limit?: number): Promise<Order[]>
  export declare function useReceipt<Selected = Receipt>(): UseQueryResult<Selected>
  export declare const OrderLink: ForwardRefExoticComponent<Link>
  export declare const kinds: readonly ['pix', 'card']
  export declare class Failure extends Error { constructor(kind: string); code: number }`

/** A change to the text above, and what is then said. */
const breaks = [
  ['function listOrders', 'function findOrders', 'kit no longer exports listOrders'],
  ['label?', 'caption?', 'Link.label is gone'],
  ['label?', 'label', 'Link.label is now required'],
  ["ComponentProps<'a'>", "ComponentProps<'b'>", 'Link.href is gone'],
  ['onPaid?(at: string)', 'onPaid?()', 'Link.onPaid(at) is gone'],
  ['at: string', 'at?: string', 'Link.onPaid(at) may now be undefined'],
  ['limit?', 'limit', 'listOrders(limit) is now required'],
  ['limit?: number', 'limit: number | undefined', 'listOrders needs more arguments'],
  ['page?: number;', 'page?: number; site: string;', 'Filter.site is new, and required'],
  ["kind: 'pix' | 'card'", "kind: 'pix'", 'Filter.kind has lost "card"'],
  ['readonly string[]', 'string[]', 'Filter.tags must now be mutable'],
  ['amount: number; ', '', 'Order.amount is gone'],
  ['amount: number', 'amount: string', 'Order.amount was number, and is string'],
  ['amount: number', 'amount?: number', 'Order.amount may now be undefined'],
  ["'pending' | 'paid'", "'pending'", 'Order.status has lost "paid"'],
  ["'pending' | 'paid'", 'string', 'Order.status may now be string'],
  ['Promise<Order[]>', 'Promise<Order[] | null>', 'listOrders() may now be null'],
  ['{ number: string }', '{ serial: string }', 'Receipt.number is gone'],
  ["['pix', 'card']", "['pix']", 'kinds[] has lost "card"'],
  ['code: number', '', 'Failure.prototype.code is gone'],
  ['logo?', 'logo', 'BrandConfig.logo is now required'],
]

const additions = [
  ['export type Status', 'export declare const more: 1; export type Status'],
  ['label?: string', 'label?: string; size?: number'],
  ['limit?: number', 'limit?: number | string, signal?: AbortSignal'],
  ["kind: 'pix' | 'card'", 'kind?: string'],
  ['at: string', 'at: string, order: Order'],
  ['id: string', 'id: string; fee: number'],
  ["'pending' | 'paid'", "'pending' | 'paid' | 'expired'"],
  ["['pix', 'card']", "['boleto', 'pix', 'card']"],
  [
    'type Receipt = { number: string }',
    'type Slip = { number: string }; type Receipt = Slip & { at: 1 }',
  ],
]

const fileOf = (name) => join(import.meta.dirname, `${name}.ts`)
const changes = [...breaks, ...additions]
const sources = new Map([
  [fileOf('old'), released],
  ...changes.map(([from, to], index) => [fileOf(index), released.replace(from, to)]),
])
const program = createProgram([...sources.keys()], sources)

function saidOf(change) {
  const source = fileOf(changes.indexOf(change))
  expect(sources.get(source)).not.toBe(released)
  return brokenTypes(program, [{ name: 'kit', released: fileOf('old'), source }])
}

test.for(breaks)('`%s` as `%s` fails: %s', (change) => {
  expect(saidOf(change)).toContain(change[2])
})

test.for(additions)('`%s` as `%s` passes', (change) => {
  expect(saidOf(change)).toEqual([])
})
