// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const getCaptcha = { id: 'getCaptcha', method: 'post', path: '/api/auth/captcha', effect: 'read', fieldsIn: 'form' } as const
