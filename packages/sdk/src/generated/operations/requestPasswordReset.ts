// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const requestPasswordReset = { id: 'requestPasswordReset', method: 'post', path: '/api/auth/password/forgot', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
