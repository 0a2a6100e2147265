// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const resetPassword = { id: 'resetPassword', method: 'post', path: '/api/auth/password/reset', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
