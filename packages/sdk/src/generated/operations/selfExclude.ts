// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const selfExclude = { id: 'selfExclude', method: 'post', path: '/api/protection/exclude', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
