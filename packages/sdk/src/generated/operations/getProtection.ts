// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getProtection = { id: 'getProtection', method: 'get', path: '/api/protection', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
