// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkLossRelief = { id: 'checkLossRelief', method: 'post', path: '/api/dailyrescue/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
