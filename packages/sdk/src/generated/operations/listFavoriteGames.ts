// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listFavoriteGames = { id: 'listFavoriteGames', method: 'post', path: '/api/games/follow', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
