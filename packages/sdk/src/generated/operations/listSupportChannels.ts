// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listSupportChannels = { id: 'listSupportChannels', method: 'get', path: '/api/informationcenter/support', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
