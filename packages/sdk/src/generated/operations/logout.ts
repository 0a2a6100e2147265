// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const logout = { id: 'logout', method: 'post', path: '/api/auth/logout', effect: 'write', fieldsIn: 'query' } as const
