// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listAgencyBettingTiers = { id: 'listAgencyBettingTiers', method: 'get', path: '/api/agency/mechanism/betting', effect: 'read', fieldsIn: 'query' } as const
