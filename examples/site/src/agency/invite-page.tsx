import { useTranslate } from '@casino/hooks'
import { Banner, ButtonLink, Card, InviteCard } from '@casino/ui'
import type { ReactElement } from 'react'
import { siteActivitiesMessages } from '../activities/messages.js'
import { usePromotions } from '../activities/promotions.js'
import { paths } from '../app/paths.js'
import { AgencyPage } from './agency-page.js'
import { StepsCard } from './steps-card.js'

/** The member's invite link, with the invitation offer if the brand has one. */
export default function InvitePage(): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const offer = usePromotions().find(({ id }) => id === 'invitation')
  const aside = (
    <>
      <StepsCard of="invite" />
      {offer && (
        <Banner
          title={offer.title}
          text={offer.text}
          art={offer.art}
          action={<ButtonLink href={offer.href}>{t('site.promotion.open')}</ButtonLink>}
        />
      )}
    </>
  )
  return (
    <AgencyPage name="invite" aside={aside}>
      <Card>
        <InviteCard registrationUrl={paths.login} />
      </Card>
    </AgencyPage>
  )
}
