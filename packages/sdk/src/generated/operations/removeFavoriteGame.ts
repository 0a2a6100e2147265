// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const removeFavoriteGame = { id: 'removeFavoriteGame', method: 'post', path: '/api/games/follow/delete', effect: 'write', fieldsIn: 'json', guard: plainCall } as const
