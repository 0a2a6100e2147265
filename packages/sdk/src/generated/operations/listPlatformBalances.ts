// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPlatformBalances = { id: 'listPlatformBalances', method: 'get', path: '/api/day7/getAllBalance', effect: 'read', fieldsIn: 'query' } as const
