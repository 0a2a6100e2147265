// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listRebateDetails = { id: 'listRebateDetails', method: 'post', path: '/api/games/rebates/details', effect: 'read', fieldsIn: 'json' } as const
