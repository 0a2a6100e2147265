// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const removeBankCard = { id: 'removeBankCard', method: 'delete', path: '/api/member/bank/{id}', effect: 'write', fieldsIn: 'query' } as const
