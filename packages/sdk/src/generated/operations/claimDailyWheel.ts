// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimDailyWheel = { id: 'claimDailyWheel', method: 'post', path: '/api/dailywheel/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
