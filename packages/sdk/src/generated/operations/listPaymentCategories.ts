// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPaymentCategories = { id: 'listPaymentCategories', method: 'get', path: '/api/payments/list', effect: 'read', fieldsIn: 'query' } as const
