// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getVip = { id: 'getVip', method: 'post', path: '/api/member/vip/info', effect: 'read', fieldsIn: 'query' } as const
