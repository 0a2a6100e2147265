export { type BindEmailParameters, bindEmail } from './bind-email.js'
export { type ChangePasswordParameters, changePassword } from './change-password.js'
export { changeWithdrawalPassword } from './change-withdrawal-password.js'
export {
  type PasswordVerification,
  type VerifyPasswordParameters,
  verifyPassword,
} from './verify-password.js'
