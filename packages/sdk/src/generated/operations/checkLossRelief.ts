// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkLossRelief = { id: 'checkLossRelief', method: 'post', path: '/api/dailyrescue/check', effect: 'read', fieldsIn: 'json' } as const
