// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const savePayoutAccount = { id: 'savePayoutAccount', method: 'post', path: '/api/memberbanks/save', effect: 'write', fieldsIn: 'json' } as const
