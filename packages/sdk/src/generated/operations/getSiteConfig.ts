// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getSiteConfig = { id: 'getSiteConfig', method: 'get', path: '/api/dynamicwebs/getdata', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
