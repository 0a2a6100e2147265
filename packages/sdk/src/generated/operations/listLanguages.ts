// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listLanguages = { id: 'listLanguages', method: 'get', path: '/api/language/getList', effect: 'read', fieldsIn: 'query' } as const
