// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPaymentCategories = { id: 'listPaymentCategories', method: 'get', path: '/api/payments/list', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
