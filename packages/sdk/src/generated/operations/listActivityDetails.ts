// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listActivityDetails = { id: 'listActivityDetails', method: 'get', path: '/api/activitydetails/get', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
