// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listFees = { id: 'listFees', method: 'get', path: '/api/ordercenter/fee', effect: 'read', fieldsIn: 'query' } as const
