// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getWithdrawalRules = { id: 'getWithdrawalRules', method: 'get', path: '/api/drawing/rules', effect: 'read', fieldsIn: 'query' } as const
