export { IdleDialog, type IdleDialogProps } from './idle-dialog.js'
export { LimitFields, type LimitFieldsProps } from './limit-fields.js'
export { LimitForm, type LimitFormProps } from './limit-form.js'
export { LimitList } from './limit-list.js'
export { MemberClocks, type MemberClocksProps } from './member-clocks.js'
export { PlayReminderDialog, type PlayReminderDialogProps } from './play-reminder-dialog.js'
export { ReminderSettings, type ReminderSettingsProps } from './reminder-settings.js'
export { RestrictionFields, type RestrictionFieldsProps } from './restriction-fields.js'
export { RestrictionForm, type RestrictionFormProps } from './restriction-form.js'
export { RestrictionNotice, type RestrictionNoticeProps } from './restriction-notice.js'
export { RiskWarning, type RiskWarningProps } from './risk-warning.js'
export { StatementView, type StatementViewProps } from './statement-view.js'
export {
  UnreadableProtectionNotice,
  type UnreadableProtectionNoticeProps,
} from './unreadable-protection-notice.js'
