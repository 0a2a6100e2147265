// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const registerSubordinate = { id: 'registerSubordinate', method: 'post', path: '/api/agency/subordinate/register', effect: 'write', fieldsIn: 'json' } as const
