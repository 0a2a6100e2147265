// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listBets = { id: 'listBets', method: 'post', path: '/api/game/record', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
