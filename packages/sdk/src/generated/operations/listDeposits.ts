// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listDeposits = { id: 'listDeposits', method: 'post', path: '/api/recharge/list', effect: 'read', fieldsIn: 'json' } as const
