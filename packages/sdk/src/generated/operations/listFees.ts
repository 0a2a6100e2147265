// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listFees = { id: 'listFees', method: 'get', path: '/api/ordercenter/fee', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
