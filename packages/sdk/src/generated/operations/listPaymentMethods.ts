// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPaymentMethods = { id: 'listPaymentMethods', method: 'get', path: '/api/payment/online/list', effect: 'read', fieldsIn: 'query' } as const
