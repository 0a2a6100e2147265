// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimFirstDeposit = { id: 'claimFirstDeposit', method: 'post', path: '/api/ftd/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
