// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const removePayoutAccount = { id: 'removePayoutAccount', method: 'post', path: '/api/memberbanks/delete', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
