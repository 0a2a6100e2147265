// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getSiteConfig = { id: 'getSiteConfig', method: 'get', path: '/api/dynamicwebs/getdata', effect: 'read', fieldsIn: 'query' } as const
