// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPromotedGames = { id: 'listPromotedGames', method: 'get', path: '/api/games/promotion', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
