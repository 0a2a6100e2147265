export { type Announcement, listAnnouncements } from './list-announcements.js'
export { listNotifications, type Notice } from './list-notifications.js'
export { listSupportChannels, type SupportChannel } from './list-support-channels.js'
