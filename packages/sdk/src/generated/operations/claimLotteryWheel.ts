// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimLotteryWheel = { id: 'claimLotteryWheel', method: 'post', path: '/api/lotterywheel/claim', effect: 'money', fieldsIn: 'json' } as const
