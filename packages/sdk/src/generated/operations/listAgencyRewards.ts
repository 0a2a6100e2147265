// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listAgencyRewards = { id: 'listAgencyRewards', method: 'post', path: '/api/agency/reward', effect: 'read', fieldsIn: 'json' } as const
