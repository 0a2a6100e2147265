// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const launchGame = { id: 'launchGame', method: 'post', path: '/api/day7/day7LoginV2', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
