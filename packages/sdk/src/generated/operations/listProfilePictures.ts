// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listProfilePictures = { id: 'listProfilePictures', method: 'get', path: '/api/profilepictures', effect: 'read', fieldsIn: 'query' } as const
