// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { moneyCall } from '../../client/money-call.js'

export const claimInvitation = { id: 'claimInvitation', method: 'post', path: '/api/invitationactivity/claim', effect: 'money', fieldsIn: 'json', guard: moneyCall } as const
