import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { type Protection, protectionReply } from './protection.js'

/** Gets the member's limits, and any pause or exclusion. The call is an extension. */
export const getProtection: Action<ActionOptions, Protection> = createAction({
  ...operations.getProtection,
  reply: protectionReply,
})
