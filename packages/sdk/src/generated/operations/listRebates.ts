// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listRebates = { id: 'listRebates', method: 'post', path: '/api/games/rebates/list', effect: 'read', fieldsIn: 'json' } as const
