// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const setLimit = { id: 'setLimit', method: 'post', path: '/api/protection/limit/set', effect: 'write', fieldsIn: 'json' } as const
