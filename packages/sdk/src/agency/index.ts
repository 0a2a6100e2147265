export type { AgencyPage, AgencyRelation, AgencyTotals } from './agency-page.js'
export { createInviteLink, readInviteCode } from './invite-link.js'
export { type AgencyReward, listAgencyRewards } from './list-agency-rewards.js'
export { type Invitation, listInvitations } from './list-invitations.js'
export {
  type AgencyTier,
  listAgencyBettingTiers,
  listAgencyRechargeTiers,
  listAgencySettlementRules,
  type SettlementRule,
} from './mechanism.js'
export { type RegisterSubordinateParameters, registerSubordinate } from './register-subordinate.js'
