// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const addFavoriteGame = { id: 'addFavoriteGame', method: 'post', path: '/api/games/follow/set', effect: 'write', fieldsIn: 'json', guard: plainCall } as const
