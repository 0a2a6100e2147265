// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getWithdrawalRules = { id: 'getWithdrawalRules', method: 'get', path: '/api/drawing/rules', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
