// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const removeLimit = { id: 'removeLimit', method: 'post', path: '/api/protection/limit/remove', effect: 'write', fieldsIn: 'json' } as const
