// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimLotteryWheel = { id: 'claimLotteryWheel', method: 'post', path: '/api/lotterywheel/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
