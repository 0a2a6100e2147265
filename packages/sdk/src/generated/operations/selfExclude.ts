// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const selfExclude = { id: 'selfExclude', method: 'post', path: '/api/protection/exclude', effect: 'write', fieldsIn: 'json' } as const
