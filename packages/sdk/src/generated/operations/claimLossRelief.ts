// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimLossRelief = { id: 'claimLossRelief', method: 'post', path: '/api/dailyrescue/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
