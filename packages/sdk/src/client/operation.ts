import type { operations } from '../generated/contract.js'

/** The `operationId` of a call in the contract. */
export type OperationId = keyof operations

/** What the contract says about a call. `npm run generate` writes one for each. */
export type Operation<Id extends OperationId = OperationId> = {
  id: Id
  method: 'get' | 'post' | 'put' | 'patch' | 'delete'
  path: string
  effect: 'read' | 'write' | 'money'
  fieldsIn: 'json' | 'form' | 'query'
}

type Part<Value> = [NonNullable<Value>] extends [never] ? unknown : NonNullable<Value>

type Body<Id extends OperationId> =
  Part<operations[Id]['requestBody']> extends { content: { 'application/json': infer Json } }
    ? Json
    : unknown

/** What a call sends, by its wire names: body, query and path together, but for `lang`. */
export type WireRequest<Id extends OperationId> = Body<Id> &
  Omit<Part<operations[Id]['parameters']['query']>, 'lang'> &
  Part<operations[Id]['parameters']['path']>

/** How one call differs on an operator's back end. */
export type OperationOverride<Id extends OperationId = OperationId> = {
  /** A path under `baseUrl`. */
  path?: string
  method?: Operation['method'] | Uppercase<Operation['method']>
  /** Maps the contract's fields to the operator's. */
  request?(fields: WireRequest<Id>): object
  /** Maps the operator's JSON back, before envelope and schema are checked. Sees HTTP 2xx only. */
  response?(body: unknown): unknown
}

/** Overrides by `operationId`. */
export type OperationOverrides = { [Id in OperationId]?: OperationOverride<Id> }

/** What every action accepts besides its own parameters. */
export type ActionOptions = {
  /** Aborting gives a `network` error, or `outcome-unknown` for a money call already sent. */
  signal?: AbortSignal
}
