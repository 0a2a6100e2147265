// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const pauseAccount = { id: 'pauseAccount', method: 'post', path: '/api/protection/pause', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
