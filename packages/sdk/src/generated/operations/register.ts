// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const register = { id: 'register', method: 'post', path: '/api/auth/register2', effect: 'write', fieldsIn: 'json' } as const
