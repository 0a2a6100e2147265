import * as z from 'zod/mini'
import { pixKeyRule, requiredRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The invitee's phone and UID, and the inviter's code. */
export type SubordinateValues = Record<'phone' | 'inviteCode' | 'inviteeId', string>

/** The rules of registering a subordinate. */
export function subordinateSchema(): Rule<SubordinateValues, SubordinateValues> {
  return z.object({
    phone: pixKeyRule('phone'),
    inviteCode: requiredRule('rule.invite-code.required'),
    inviteeId: requiredRule('rule.invitee-id.required'),
  })
}
