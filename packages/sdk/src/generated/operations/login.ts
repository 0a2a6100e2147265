// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const login = { id: 'login', method: 'post', path: '/api/auth/login2', effect: 'write', fieldsIn: 'json', guard: plainCall } as const
