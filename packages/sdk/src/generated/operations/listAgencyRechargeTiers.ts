// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listAgencyRechargeTiers = { id: 'listAgencyRechargeTiers', method: 'get', path: '/api/agency/mechanism/recharge', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
