export { type Activity, activities } from './activity.js'
export type { ActivityStatus } from './activity-status.js'
export { type CheckActivityParameters, checkActivity } from './check-activity.js'
export { type ClaimActivityParameters, type ClaimResult, claimActivity } from './claim-activity.js'
export { type ActivityDetails, listActivityDetails } from './list-activity-details.js'
export {
  checkDailyWheel,
  checkFirstDeposit,
  checkInvitation,
  checkLossRelief,
  checkLotteryWheel,
  checkRechargeRebate,
  claimDailyWheel,
  claimFirstDeposit,
  claimInvitation,
  claimLossRelief,
  claimLotteryWheel,
  claimRechargeRebate,
} from './named-actions.js'
export type { Prize } from './prize.js'
export type { RechargeRebate, RechargeRebateStatus } from './recharge-rebate.js'
export { findRechargeTier, type RechargeTier, rechargeTiers } from './recharge-tiers.js'
export type { ClaimParameters, ClaimReceipt } from './send-claim.js'
