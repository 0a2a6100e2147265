// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listOrders = { id: 'listOrders', method: 'get', path: '/api/ordercenter/details', effect: 'read', fieldsIn: 'query' } as const
