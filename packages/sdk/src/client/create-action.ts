import { isRecord } from '../wire/is-record.js'
import type { Definition, UncheckedAction } from './action.js'
import type { CasinoClient } from './create-casino-client.js'
import type { FieldsOf, OnlyFieldsOf, WriteOptions } from './operation.js'

/**
 * Makes every action, the kit's and an app's. The definition brings its guard, which a generated
 * operation has already, so that an app that only reads carries no guard for money.
 */
export function createAction<Id extends string, Parameters, Result, Sent extends FieldsOf<Id>>(
  definition: Definition<Id, Parameters, Result, Sent & NoInfer<OnlyFieldsOf<Id, Sent>>>,
): UncheckedAction<Parameters, Result> & { readonly id: string }
export function createAction(definition: Definition): object {
  const { id, effect, request, guard } = definition

  async function action(
    client: CasinoClient,
    given?: object,
    options?: WriteOptions,
  ): Promise<unknown> {
    const parameters = given ?? {}
    const fields = request?.(parameters, client) ?? {}
    return guard(client, {
      ...optionsIn(parameters),
      ...options,
      ...definition,
      parameters,
      fields,
    })
  }
  return Object.assign(action, { id, effect })
}

/** Every action takes `signal` and `extra` among its parameters. A text of either name is a field. */
export function optionsIn({ signal, extra }: WriteOptions): WriteOptions {
  return { ...(isRecord(signal) && { signal }), ...(isRecord(extra) && { extra }) }
}
