// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listLanguages = { id: 'listLanguages', method: 'get', path: '/api/language/getList', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
