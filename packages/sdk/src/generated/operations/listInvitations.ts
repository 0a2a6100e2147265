// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listInvitations = { id: 'listInvitations', method: 'post', path: '/api/agency/inviterecord', effect: 'read', fieldsIn: 'json' } as const
