// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const changePassword = { id: 'changePassword', method: 'post', path: '/api/member/password/modify', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
