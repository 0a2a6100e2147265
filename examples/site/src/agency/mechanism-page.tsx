import { AgencyMechanism } from '@casino/ui'
import type { ReactElement } from 'react'
import { AgencyPage } from './agency-page.js'

/** The commission rates, and how they are paid. */
export default function AgencyMechanismPage(): ReactElement {
  return (
    <AgencyPage name="mechanism">
      <AgencyMechanism />
    </AgencyPage>
  )
}
