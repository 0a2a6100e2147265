// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listOrderAssociations = { id: 'listOrderAssociations', method: 'get', path: '/api/ordercenter/association', effect: 'read', fieldsIn: 'query' } as const
