// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listFavoriteGames = { id: 'listFavoriteGames', method: 'post', path: '/api/games/follow', effect: 'read', fieldsIn: 'query' } as const
