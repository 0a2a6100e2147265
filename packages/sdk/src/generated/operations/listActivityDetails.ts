// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export const listActivityDetails = { id: 'listActivityDetails', method: 'get', path: '/api/activitydetails/get', effect: 'read', fieldsIn: 'query' } as const
