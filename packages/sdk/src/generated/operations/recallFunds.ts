// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const recallFunds = { id: 'recallFunds', method: 'post', path: '/api/game/recovery_last', effect: 'money', fieldsIn: 'query' } as const
