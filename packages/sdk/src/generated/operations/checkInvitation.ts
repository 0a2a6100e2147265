// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const checkInvitation = { id: 'checkInvitation', method: 'post', path: '/api/invitationactivity/check', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
