// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const checkInvitation = { id: 'checkInvitation', method: 'post', path: '/api/invitationactivity/check', effect: 'read', fieldsIn: 'json' } as const
