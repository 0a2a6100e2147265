// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPayoutAccounts = { id: 'listPayoutAccounts', method: 'get', path: '/api/memberbanks/display', effect: 'read', fieldsIn: 'query' } as const
