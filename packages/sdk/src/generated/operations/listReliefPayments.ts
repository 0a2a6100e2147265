// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listReliefPayments = { id: 'listReliefPayments', method: 'post', path: '/api/cover/history', effect: 'read', fieldsIn: 'json' } as const
