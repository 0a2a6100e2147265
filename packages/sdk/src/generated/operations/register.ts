// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const register = { id: 'register', method: 'post', path: '/api/auth/register2', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
