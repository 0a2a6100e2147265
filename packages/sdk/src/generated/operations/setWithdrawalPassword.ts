// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const setWithdrawalPassword = { id: 'setWithdrawalPassword', method: 'post', path: '/api/member/drawing_pwd/set', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
