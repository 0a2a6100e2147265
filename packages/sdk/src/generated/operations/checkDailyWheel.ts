// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkDailyWheel = { id: 'checkDailyWheel', method: 'post', path: '/api/dailywheel/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
