// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const resetPassword = { id: 'resetPassword', method: 'post', path: '/api/auth/password/reset', effect: 'write', fieldsIn: 'json' } as const
