// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const changePassword = { id: 'changePassword', method: 'post', path: '/api/member/password/modify', effect: 'write', fieldsIn: 'json' } as const
