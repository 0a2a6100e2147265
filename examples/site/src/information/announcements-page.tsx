import { MessageList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { InformationPage } from './information-page.js'

/** The messages to everyone. */
export default function AnnouncementsPage(): ReactElement {
  return (
    <InformationPage name="announcements">
      <MessageList kind="announcement" {...useRecordParams()} />
    </InformationPage>
  )
}
