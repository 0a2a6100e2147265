// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const cancelDeposit = { id: 'cancelDeposit', method: 'post', path: '/api/recharge/cancel', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
