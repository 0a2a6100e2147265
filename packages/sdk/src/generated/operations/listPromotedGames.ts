// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listPromotedGames = { id: 'listPromotedGames', method: 'get', path: '/api/games/promotion', effect: 'read', fieldsIn: 'query' } as const
