// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const pauseAccount = { id: 'pauseAccount', method: 'post', path: '/api/protection/pause', effect: 'write', fieldsIn: 'json' } as const
