// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listNotifications = { id: 'listNotifications', method: 'get', path: '/api/informationcenter/notification', effect: 'read', fieldsIn: 'query' } as const
