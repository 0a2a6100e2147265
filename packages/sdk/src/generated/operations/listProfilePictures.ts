// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listProfilePictures = { id: 'listProfilePictures', method: 'get', path: '/api/profilepictures', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
