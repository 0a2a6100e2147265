import { withMember } from '../auth/with-member.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { isCasinoError } from '../client/error.js'
import type { ActionOptions } from '../client/operation.js'
import { type Activity, describeActivity } from './activity.js'
import { type ActivityStatus, activityStatus } from './activity-status.js'

/** Parameters of `checkActivity`. */
export type CheckActivityParameters = ActionOptions & { activity: Activity }

// A 404 or 419 is a rejection too, but says nothing about the member.
const REFUSALS = [400, 403, 409]

/** Gets where the member stands in an activity. "Not eligible" is an answer, not an error. */
export async function checkActivity(
  client: CasinoClient,
  { activity, signal }: CheckActivityParameters,
): Promise<ActivityStatus> {
  const { check, rows } = describeActivity(activity)
  return withMember(client, async ({ id, account, site }) => {
    try {
      return await call(client, check, {
        fields: { member_id: id, name: account, site },
        reply: activityStatus(rows),
        refusalIsAnswer: true,
        signal,
      })
    } catch (error) {
      if (!isCasinoError(error, 'rejected') || !REFUSALS.includes(error.status ?? 0)) throw error
      const message = error.serverMessage
      return { eligible: false, claimed: false, message, prizes: [], rebates: [] }
    }
  })
}
