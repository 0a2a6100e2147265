// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const submitWithdrawal = { id: 'submitWithdrawal', method: 'post', path: '/api/drawing', effect: 'money', fieldsIn: 'json' } as const
