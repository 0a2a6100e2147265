// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listGames = { id: 'listGames', method: 'get', path: '/api/games/listsv2', effect: 'read', fieldsIn: 'query' } as const
