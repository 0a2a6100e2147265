// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const removeLimit = { id: 'removeLimit', method: 'post', path: '/api/protection/limit/remove', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
