import type { ActivityClaim, CasinoQueryResult } from '@casino/hooks'
import type { Activity, ActivityDetails, ActivityStatus } from '@casino/sdk'
import type { ReactNode } from 'react'

/** What `ActivityPanel` hands to the view of each kind of activity. */
export type ActivityViewProps = {
  activity: Activity
  isVisitor: boolean
  status: CasinoQueryResult<ActivityStatus>
  /** For when `status` doesn't load. */
  errorTitle: string
  details: ActivityDetails | undefined
  claim: ActivityClaim
  /** How the last claim ended. It goes next to the button that was pressed. */
  notice: ReactNode
  /** It goes beside the claim button. */
  conditions: ReactNode
}
