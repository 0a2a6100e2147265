// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getVip = { id: 'getVip', method: 'post', path: '/api/member/vip/info', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
