// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPaymentMethods = { id: 'listPaymentMethods', method: 'get', path: '/api/payment/online/list', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
