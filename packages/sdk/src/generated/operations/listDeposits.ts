// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listDeposits = { id: 'listDeposits', method: 'post', path: '/api/recharge/list', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
