// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const removeFavoriteGame = { id: 'removeFavoriteGame', method: 'post', path: '/api/games/follow/delete', effect: 'write', fieldsIn: 'json' } as const
