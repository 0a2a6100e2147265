// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listWithdrawals = { id: 'listWithdrawals', method: 'post', path: '/api/drawing/list', effect: 'read', fieldsIn: 'json' } as const
