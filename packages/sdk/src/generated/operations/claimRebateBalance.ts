// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimRebateBalance = { id: 'claimRebateBalance', method: 'post', path: '/api/games/rebates/claim', effect: 'money', fieldsIn: 'query', guard: moneyCall } as const
