// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const verifyPassword = { id: 'verifyPassword', method: 'post', path: '/api/member/password/verify', effect: 'write', fieldsIn: 'json', guard: plainCall } as const
