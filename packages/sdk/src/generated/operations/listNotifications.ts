// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listNotifications = { id: 'listNotifications', method: 'get', path: '/api/informationcenter/notification', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
