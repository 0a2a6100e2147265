import { readConfirmedPassword, requirePassword } from '../auth/passwords.js'
import { forChange } from '../server/operation.js'
import { Refusal } from '../server/refusal.js'
import type { Route } from '../server/route.js'

/** Checking and changing the two passwords. */
export const securityRoutes: Route[] = [
  forChange('post', '/api/member/password/verify', (call) => {
    requirePassword(call, 'password', 'password')
    return {}
  }),

  forChange('post', '/api/member/password/modify', (call) => {
    requirePassword(call, 'password', 'oldpassword')
    const password = readConfirmedPassword(call.fields, 'password')
    if (password === call.member.password) throw new Refusal('same-password', 'password')
    call.member.password = password
    return {}
  }),

  forChange('post', '/api/member/drawing_pwd/modify', (call) => {
    requirePassword(call, 'withdrawalPassword', 'old_qk_pwd')
    const password = readConfirmedPassword(call.fields, 'qk_pwd')
    if (password === call.member.withdrawalPassword) throw new Refusal('same-password', 'qk_pwd')
    call.member.withdrawalPassword = password
    return {}
  }),
]
