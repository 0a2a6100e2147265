// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimDailyWheel = { id: 'claimDailyWheel', method: 'post', path: '/api/dailywheel/claim', effect: 'money', fieldsIn: 'json' } as const
