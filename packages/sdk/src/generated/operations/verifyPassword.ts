// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const verifyPassword = { id: 'verifyPassword', method: 'post', path: '/api/member/password/verify', effect: 'write', fieldsIn: 'json' } as const
