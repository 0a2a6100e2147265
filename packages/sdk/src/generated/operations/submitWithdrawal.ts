// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const submitWithdrawal = { id: 'submitWithdrawal', method: 'post', path: '/api/drawing', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
