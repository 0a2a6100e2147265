// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listVipRewards = { id: 'listVipRewards', method: 'post', path: '/api/member/vip/history', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
