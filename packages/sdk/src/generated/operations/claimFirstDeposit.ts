// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimFirstDeposit = { id: 'claimFirstDeposit', method: 'post', path: '/api/ftd/claim', effect: 'money', fieldsIn: 'json' } as const
