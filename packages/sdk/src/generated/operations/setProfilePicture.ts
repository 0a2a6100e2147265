// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const setProfilePicture = { id: 'setProfilePicture', method: 'post', path: '/api/profilepictures/set', effect: 'write', fieldsIn: 'json' } as const
