// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const requestPasswordReset = { id: 'requestPasswordReset', method: 'post', path: '/api/auth/password/forgot', effect: 'write', fieldsIn: 'json' } as const
