export { AgencyMechanism } from './agency-mechanism.js'
export { AgencyRewardList, type AgencyRewardListProps } from './agency-reward-list.js'
export { InvitationList, type InvitationListProps } from './invitation-list.js'
export {
  InvitationRewardNotice,
  type InvitationRewardNoticeProps,
} from './invitation-reward-notice.js'
export { InviteCard, type InviteCardProps } from './invite-card.js'
export { SubordinateFields, type SubordinateFieldsProps } from './subordinate-fields.js'
export { SubordinateForm, type SubordinateFormProps } from './subordinate-form.js'
export { SubordinateList, type SubordinateListProps } from './subordinate-list.js'
