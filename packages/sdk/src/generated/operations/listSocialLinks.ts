// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listSocialLinks = { id: 'listSocialLinks', method: 'get', path: '/api/socialmedialinks/get', effect: 'read', fieldsIn: 'query' } as const
