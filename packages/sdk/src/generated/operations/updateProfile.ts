// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const updateProfile = { id: 'updateProfile', method: 'post', path: '/api/auth/info/update', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
