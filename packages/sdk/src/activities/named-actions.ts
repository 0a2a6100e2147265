import type { Action } from '../client/action.js'
import type { ActionOptions } from '../client/operation.js'
import type { Activity } from './activity.js'
import type { ActivityStatus } from './activity-status.js'
import { checkActivity } from './check-activity.js'
import { type ClaimParameters, type ClaimReceipt, sendClaim } from './send-claim.js'

function check(activity: Activity): Action<ActionOptions, ActivityStatus> {
  return (client, options) => checkActivity(client, { ...options, activity })
}

function claim(activity: Activity): Action<ClaimParameters, ClaimReceipt> {
  return (client, parameters = {}) => sendClaim(client, activity, parameters)
}

/** Checks the first-deposit bonus. */
export const checkFirstDeposit: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('first-deposit')
/** Claims the first-deposit bonus, without a check. A money call. */
export const claimFirstDeposit: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('first-deposit')

/** Checks the daily wheel. */
export const checkDailyWheel: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('daily-wheel')
/** Spins the daily wheel, without a check. A money call. */
export const claimDailyWheel: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('daily-wheel')

/** Checks the invitation reward. */
export const checkInvitation: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('invitation')
/** Claims the invitation reward, without a check. A money call. */
export const claimInvitation: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('invitation')

/** Checks the daily loss relief. */
export const checkLossRelief: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('loss-relief')
/** Claims the daily loss relief, without a check. A money call. */
export const claimLossRelief: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('loss-relief')

/** Checks the recharge rebate. */
export const checkRechargeRebate: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('recharge-rebate')
/** Claims the recharge rebate, without a check. A money call. */
export const claimRechargeRebate: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('recharge-rebate')

/** Checks the lottery wheel. */
export const checkLotteryWheel: Action<ActionOptions, ActivityStatus> =
  /* @__PURE__ */ check('lottery-wheel')
/** Spins the lottery wheel, without a check. A money call. */
export const claimLotteryWheel: Action<ClaimParameters, ClaimReceipt> =
  /* @__PURE__ */ claim('lottery-wheel')
