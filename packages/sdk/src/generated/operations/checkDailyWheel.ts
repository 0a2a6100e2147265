// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkDailyWheel = { id: 'checkDailyWheel', method: 'post', path: '/api/dailywheel/check', effect: 'read', fieldsIn: 'json' } as const
