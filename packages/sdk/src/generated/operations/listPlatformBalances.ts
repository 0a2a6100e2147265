// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPlatformBalances = { id: 'listPlatformBalances', method: 'get', path: '/api/day7/getAllBalance', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
