// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listAnnouncements = { id: 'listAnnouncements', method: 'get', path: '/api/informationcenter/announcement', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
