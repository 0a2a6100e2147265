export { announcementsQuery } from './announcements-query.js'
export { notificationsQuery } from './notifications-query.js'
export { supportChannelsQuery } from './support-channels-query.js'
