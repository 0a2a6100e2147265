// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { changeCall } from '../../client/change-call.js'

export const registerSubordinate = { id: 'registerSubordinate', method: 'post', path: '/api/agency/subordinate/register', effect: 'write', fieldsIn: 'json', guard: changeCall } as const
