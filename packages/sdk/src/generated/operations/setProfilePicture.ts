// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const setProfilePicture = { id: 'setProfilePicture', method: 'post', path: '/api/profilepictures/set', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
