// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getMember = { id: 'getMember', method: 'post', path: '/api/auth/me', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
