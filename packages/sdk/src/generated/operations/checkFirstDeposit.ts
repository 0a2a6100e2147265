// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkFirstDeposit = { id: 'checkFirstDeposit', method: 'post', path: '/api/ftd/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
