// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPayoutAccounts = { id: 'listPayoutAccounts', method: 'get', path: '/api/memberbanks/display', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
