// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listOrderAssociations = { id: 'listOrderAssociations', method: 'get', path: '/api/ordercenter/association', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
