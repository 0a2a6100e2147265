// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listOrders = { id: 'listOrders', method: 'get', path: '/api/ordercenter/details', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
