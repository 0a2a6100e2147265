import { useRestriction, useTranslate } from '@casino/hooks'
import { Notice, RestrictionNotice } from '@casino/ui'
import type { ComponentProps, ReactElement } from 'react'
import { Page } from '../app/page.js'
import { paths } from '../app/paths.js'
import { isOn } from '../brand/is-on.js'
import { siteActivitiesMessages } from './messages.js'
import './activities.css'

type PromotionPageProps = ComponentProps<typeof Page> & {
  /** A page of records offers nothing, so it stays open during a pause or an exclusion. */
  records?: boolean
}

const sections = [
  { href: paths.promotions, label: 'title', on: isOn('promotions') },
  { href: paths.rebates, label: 'tab.rebates', on: isOn('rebates') },
  { href: paths.vip, label: 'tab.vip', on: isOn('vip') },
  { href: paths.vipHistory, label: 'tab.vip-history', on: isOn('vip') },
  { href: paths.reliefHistory, label: 'tab.relief-history', on: isOn('loss-relief') },
] as const

/** The frame of every page under /promotion. It hides all offers from a member who is, or may be, on a break. */
export function PromotionPage({ records, children, ...page }: PromotionPageProps): ReactElement {
  const t = useTranslate(siteActivitiesMessages)
  const { restriction, isLoading, isUnreadable } = useRestriction()
  const notice = restriction && (
    <>
      <p className="muted">{t('site.activities.restricted')}</p>
      <RestrictionNotice restriction={restriction} />
    </>
  )
  if (notice && !records) return <Page title={page.title}>{notice}</Page>
  if (isUnreadable && !records) {
    return (
      <Page title={page.title}>
        <Notice>{t('site.activities.unreadable')}</Notice>
      </Page>
    )
  }

  const items = sections
    .filter(({ on }) => on)
    .map(({ href, label }) => ({ href, label: t(`site.activities.${label}`) }))
  // The offers load while the member's status does, and keep their place unseen until it is known.
  return (
    <div className="promotion-page" data-waiting={isLoading && !records ? '' : undefined}>
      <Page tabs={{ label: t('site.activities.tabs'), items }} {...page}>
        {notice}
        {children}
      </Page>
    </div>
  )
}
