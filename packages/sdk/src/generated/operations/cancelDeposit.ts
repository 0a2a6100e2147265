// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const cancelDeposit = { id: 'cancelDeposit', method: 'post', path: '/api/recharge/cancel', effect: 'write', fieldsIn: 'json' } as const
