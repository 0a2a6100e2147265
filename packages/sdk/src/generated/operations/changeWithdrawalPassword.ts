// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const changeWithdrawalPassword = { id: 'changeWithdrawalPassword', method: 'post', path: '/api/member/drawing_pwd/modify', effect: 'write', fieldsIn: 'json' } as const
