import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `removeBankCard`. */
export type RemoveBankCardParameters = WriteOptions & { id: string }

/** Removes a plain bank card. */
export const removeBankCard: Action<RemoveBankCardParameters, void> = createAction({
  ...operations.removeBankCard,
  request: ({ id }) => ({ id }),
  reply: done,
})
