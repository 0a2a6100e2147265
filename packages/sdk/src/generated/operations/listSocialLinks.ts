// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

import { plainCall } from '../../client/call.js'

export const listSocialLinks = { id: 'listSocialLinks', method: 'get', path: '/api/socialmedialinks/get', effect: 'read', fieldsIn: 'query', guard: plainCall } as const
