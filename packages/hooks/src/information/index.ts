export { type AnnouncementReminder, useAnnouncementReminder } from './use-announcement-reminder.js'
export { useAnnouncements } from './use-announcements.js'
export { useNotifications } from './use-notifications.js'
export { useSupportChannels } from './use-support-channels.js'
