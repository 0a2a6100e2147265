import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Brings funds back from the game platforms to the main balance. A money call. */
export const recallFunds: Action<WriteOptions, void> = createAction({
  ...operations.recallFunds,
  reply: done,
})
