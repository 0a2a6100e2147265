// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const setLimit = { id: 'setLimit', method: 'post', path: '/api/protection/limit/set', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
