// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listReliefPayments = { id: 'listReliefPayments', method: 'post', path: '/api/cover/history', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
