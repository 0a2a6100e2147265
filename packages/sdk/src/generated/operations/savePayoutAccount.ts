// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const savePayoutAccount = { id: 'savePayoutAccount', method: 'post', path: '/api/memberbanks/save', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
