// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const claimInvitation = { id: 'claimInvitation', method: 'post', path: '/api/invitationactivity/claim', effect: 'money', fieldsIn: 'json' } as const
