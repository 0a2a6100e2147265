// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listAgencyBettingTiers = { id: 'listAgencyBettingTiers', method: 'get', path: '/api/agency/mechanism/betting', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
