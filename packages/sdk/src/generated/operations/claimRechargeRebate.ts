// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimRechargeRebate = { id: 'claimRechargeRebate', method: 'post', path: '/api/rechargerebate/claim', effect: 'money', fieldsIn: 'json' } as const
