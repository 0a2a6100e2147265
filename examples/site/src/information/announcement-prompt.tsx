import { useAuthModal } from '@casino/hooks'
import { AnnouncementDialog } from '@casino/ui'
import type { ReactNode } from 'react'
import { isOn } from '../brand/is-on.js'

/** The announcements on arrival. They wait for a player who is signing in or registering. */
export default function AnnouncementPrompt(): ReactNode {
  const { view } = useAuthModal()
  return isOn('announcements') && !view && <AnnouncementDialog />
}
