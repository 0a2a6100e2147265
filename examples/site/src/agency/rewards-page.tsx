import { AgencyRewardList, Card } from '@casino/ui'
import type { ReactElement } from 'react'
import { useRecordParams } from '../app/use-record-params.js'
import { AgencyPage } from './agency-page.js'
import { InviteLink } from './invite-link.js'

/** The direct and indirect rewards. */
export default function AgencyRewardsPage(): ReactElement {
  return (
    <AgencyPage name="rewards">
      <Card>
        <AgencyRewardList {...useRecordParams()} emptyAction={<InviteLink />} />
      </Card>
    </AgencyPage>
  )
}
