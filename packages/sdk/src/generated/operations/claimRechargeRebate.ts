// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimRechargeRebate = { id: 'claimRechargeRebate', method: 'post', path: '/api/rechargerebate/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
