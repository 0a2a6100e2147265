// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const createDeposit = { id: 'createDeposit', method: 'post', path: '/api/recharge/online', effect: 'money', fieldsIn: 'json' } as const
