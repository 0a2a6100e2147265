// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listAgencyRechargeTiers = { id: 'listAgencyRechargeTiers', method: 'get', path: '/api/agency/mechanism/recharge', effect: 'read', fieldsIn: 'query' } as const
