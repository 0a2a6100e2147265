// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listInvitations = { id: 'listInvitations', method: 'post', path: '/api/agency/inviterecord', effect: 'read', fieldsIn: 'json', guard: plainCall } as const
