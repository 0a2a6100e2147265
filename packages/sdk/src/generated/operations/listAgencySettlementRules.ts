// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listAgencySettlementRules = { id: 'listAgencySettlementRules', method: 'get', path: '/api/agency/mechanism/settlement', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
