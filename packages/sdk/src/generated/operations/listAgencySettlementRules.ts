// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listAgencySettlementRules = { id: 'listAgencySettlementRules', method: 'get', path: '/api/agency/mechanism/settlement', effect: 'read', fieldsIn: 'query' } as const
