// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const createDeposit = { id: 'createDeposit', method: 'post', path: '/api/recharge/online', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
