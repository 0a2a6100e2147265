// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listBets = { id: 'listBets', method: 'post', path: '/api/game/record', effect: 'read', fieldsIn: 'json' } as const
