// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const removePayoutAccount = { id: 'removePayoutAccount', method: 'post', path: '/api/memberbanks/delete', effect: 'write', fieldsIn: 'json' } as const
