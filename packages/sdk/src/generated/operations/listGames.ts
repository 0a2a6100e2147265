// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listGames = { id: 'listGames', method: 'get', path: '/api/games/listsv2', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
