// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const changeWithdrawalPassword = { id: 'changeWithdrawalPassword', method: 'post', path: '/api/member/drawing_pwd/modify', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
