// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listVipRewards = { id: 'listVipRewards', method: 'post', path: '/api/member/vip/history', effect: 'read', fieldsIn: 'json' } as const
