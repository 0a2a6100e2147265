// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const logout = { id: 'logout', method: 'post', path: '/api/auth/logout', effect: 'write', fieldsIn: 'query', guard: plainCall } as const
