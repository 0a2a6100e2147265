export { activitiesMessages } from './messages.js'
export { useActivity } from './use-activity.js'
export { useActivityDetails } from './use-activity-details.js'
export {
  type ActivityClaim,
  type UseClaimActivityParameters,
  useClaimActivity,
} from './use-claim-activity.js'
