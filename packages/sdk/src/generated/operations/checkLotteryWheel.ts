// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkLotteryWheel = { id: 'checkLotteryWheel', method: 'post', path: '/api/lotterywheel/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
