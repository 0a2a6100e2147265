// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listAnnouncements = { id: 'listAnnouncements', method: 'get', path: '/api/informationcenter/announcement', effect: 'read', fieldsIn: 'query' } as const
