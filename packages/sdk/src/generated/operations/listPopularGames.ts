// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listPopularGames = { id: 'listPopularGames', method: 'get', path: '/api/games/popular', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
