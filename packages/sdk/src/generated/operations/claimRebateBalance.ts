// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimRebateBalance = { id: 'claimRebateBalance', method: 'post', path: '/api/games/rebates/claim', effect: 'money', fieldsIn: 'query' } as const
