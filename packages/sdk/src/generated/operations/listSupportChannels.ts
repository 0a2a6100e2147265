// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listSupportChannels = { id: 'listSupportChannels', method: 'get', path: '/api/informationcenter/support', effect: 'read', fieldsIn: 'query' } as const
