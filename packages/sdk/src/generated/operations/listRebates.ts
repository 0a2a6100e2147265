// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listRebates = { id: 'listRebates', method: 'post', path: '/api/games/rebates/list', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
