export { AnnouncementDialog } from './announcement-dialog.js'
export { MessageList, type MessageListProps } from './message-list.js'
export { SupportChannels } from './support-channels.js'
