// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimLossRelief = { id: 'claimLossRelief', method: 'post', path: '/api/dailyrescue/claim', effect: 'money', fieldsIn: 'json' } as const
