// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listRebateDetails = { id: 'listRebateDetails', method: 'post', path: '/api/games/rebates/details', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
