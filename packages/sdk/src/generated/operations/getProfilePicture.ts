// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getProfilePicture = { id: 'getProfilePicture', method: 'post', path: '/api/profilepictures/user', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
