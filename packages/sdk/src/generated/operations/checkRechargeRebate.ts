// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkRechargeRebate = { id: 'checkRechargeRebate', method: 'post', path: '/api/rechargerebate/check', effect: 'read', fieldsIn: 'json' } as const
