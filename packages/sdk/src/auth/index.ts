export { type Captcha, type CaptchaAnswer, getCaptcha } from './get-captcha.js'
export { type GetMemberParameters, getMember } from './get-member.js'
export { type LoginParameters, login } from './login.js'
export { logout } from './logout.js'
export { blankMember, type Member } from './member.js'
export { type RegisterParameters, register } from './register.js'
export {
  type RequestPasswordResetParameters,
  requestPasswordReset,
} from './request-password-reset.js'
export { type ResetPasswordParameters, resetPassword } from './reset-password.js'
export { type MemberIdentity, withMember } from './with-member.js'
