// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getProtection = { id: 'getProtection', method: 'get', path: '/api/protection', effect: 'read', fieldsIn: 'query' } as const
