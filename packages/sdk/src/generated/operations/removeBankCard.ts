// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const removeBankCard = { id: 'removeBankCard', method: 'delete', path: '/api/member/bank/{id}', effect: 'write', fieldsIn: 'query', guard: changeCall } as const
