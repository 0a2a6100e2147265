// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const addFavoriteGame = { id: 'addFavoriteGame', method: 'post', path: '/api/games/follow/set', effect: 'write', fieldsIn: 'json' } as const
