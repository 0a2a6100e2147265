export { captchaQuery } from './captcha-query.js'
export { currentMemberQuery } from './current-member-query.js'
