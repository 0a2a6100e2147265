// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getProfilePicture = { id: 'getProfilePicture', method: 'post', path: '/api/profilepictures/user', effect: 'read', fieldsIn: 'json' } as const
