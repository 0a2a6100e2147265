// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listWithdrawals = { id: 'listWithdrawals', method: 'post', path: '/api/drawing/list', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
