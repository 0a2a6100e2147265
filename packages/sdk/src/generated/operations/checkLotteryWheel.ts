// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkLotteryWheel = { id: 'checkLotteryWheel', method: 'post', path: '/api/lotterywheel/check', effect: 'read', fieldsIn: 'json' } as const
