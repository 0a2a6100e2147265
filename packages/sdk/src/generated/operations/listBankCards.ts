// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listBankCards = { id: 'listBankCards', method: 'get', path: '/api/member/bank', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
