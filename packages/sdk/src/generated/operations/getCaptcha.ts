// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const getCaptcha = { id: 'getCaptcha', method: 'post', path: '/api/auth/captcha', effect: 'read', fieldsIn: 'form', guard: plainCall } as const
