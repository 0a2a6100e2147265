// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listProviders = { id: 'listProviders', method: 'get', path: '/api/games/apisv2', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
