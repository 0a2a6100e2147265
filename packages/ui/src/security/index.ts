export { BindEmailForm, type BindEmailFormProps } from './bind-email-form.js'
export { ChangePasswordForm, type ChangePasswordFormProps } from './change-password-form.js'
export {
  ChangeWithdrawalPasswordForm,
  type ChangeWithdrawalPasswordFormProps,
} from './change-withdrawal-password-form.js'
export { SecurityOverview, type SecurityOverviewProps } from './security-overview.js'
export { VerifyPasswordForm, type VerifyPasswordFormProps } from './verify-password-form.js'
