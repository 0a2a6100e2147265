import { MessageList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { InformationPage } from './information-page.js'

/** The messages to this member. */
export default function NotificationsPage(): ReactElement {
  return (
    <InformationPage name="notifications">
      <MessageList kind="notification" {...useRecordParams()} />
    </InformationPage>
  )
}
