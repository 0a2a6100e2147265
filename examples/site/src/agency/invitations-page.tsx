import { Card, InvitationList } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { AgencyPage } from './agency-page.js'
import { InviteLink } from './invite-link.js'

/** The invitations that were accepted. */
export default function InvitationsPage(): ReactElement {
  return (
    <AgencyPage name="invitations">
      <Card>
        <InvitationList {...useRecordParams()} emptyAction={<InviteLink />} />
      </Card>
    </AgencyPage>
  )
}
