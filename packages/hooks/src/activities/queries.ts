export { activityDetailsQuery } from './activity-details-query.js'
export { activityQuery } from './activity-query.js'
