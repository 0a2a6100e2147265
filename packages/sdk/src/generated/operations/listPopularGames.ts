// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPopularGames = { id: 'listPopularGames', method: 'get', path: '/api/games/popular', effect: 'read', fieldsIn: 'query' } as const
