import './announcement-prompt.css'
import { AnnouncementDialog } from '@casino/ui'
import type { ReactNode } from 'react'
import { isOn } from '../brand/is-on.js'

/** The announcements on arrival, as a card in a corner of the home page. */
export default function AnnouncementPrompt(): ReactNode {
  return isOn('announcements') && <AnnouncementDialog className="announcement-prompt" />
}
