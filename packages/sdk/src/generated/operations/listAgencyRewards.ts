// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listAgencyRewards = { id: 'listAgencyRewards', method: 'post', path: '/api/agency/reward', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
