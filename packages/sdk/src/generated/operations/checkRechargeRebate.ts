// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkRechargeRebate = { id: 'checkRechargeRebate', method: 'post', path: '/api/rechargerebate/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
