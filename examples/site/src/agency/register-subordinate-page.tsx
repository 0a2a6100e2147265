import { Card, SubordinateForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { AgencyPage } from './agency-page.js'
import { StepsCard } from './steps-card.js'

/** Puts someone who already has an account under the member. */
export default function RegisterSubordinatePage(): ReactElement {
  return (
    <AgencyPage name="register" aside={<StepsCard of="register" />}>
      <Card>
        <SubordinateForm />
      </Card>
    </AgencyPage>
  )
}
