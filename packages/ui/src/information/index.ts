export { AnnouncementDialog } from './announcement-dialog.js'
export { MessageList, type MessageListProps } from './message-list.js'
export { SupportChannels, type SupportChannelsProps } from './support-channels.js'
export { UnreadCount } from './unread-count.js'
