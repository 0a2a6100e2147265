// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkFirstDeposit = { id: 'checkFirstDeposit', method: 'post', path: '/api/ftd/check', effect: 'read', fieldsIn: 'json' } as const
