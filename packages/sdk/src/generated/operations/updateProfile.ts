// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const updateProfile = { id: 'updateProfile', method: 'post', path: '/api/auth/info/update', effect: 'write', fieldsIn: 'json' } as const
