// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listBankCards = { id: 'listBankCards', method: 'get', path: '/api/member/bank', effect: 'read', fieldsIn: 'query' } as const
