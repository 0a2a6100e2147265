// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getMember = { id: 'getMember', method: 'post', path: '/api/auth/me', effect: 'read', fieldsIn: 'query' } as const
