'use client'

import { useTranslate } from '@casino/hooks'
import { type ActivityDetails, isUnsupported } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Heading } from '../controls/heading.js'
import { QueryView, type ViewedQuery } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { uiActivitiesMessages } from './messages.js'

type ConditionsProps = {
  query: ViewedQuery<unknown>
  details: ActivityDetails | undefined
  fallback: readonly string[] | undefined
}

/** An activity's conditions: the server's, else the app's own. */
export function Conditions({ query, details, fallback }: ConditionsProps): ReactElement {
  const t = useTranslate(uiActivitiesMessages)
  const stated = details?.conditions.length ? details.conditions : (fallback ?? [])
  const list = (
    <ul data-part="activity-condition-list">
      {[...new Set(stated), t('ui.activity.server-decides')].map((condition) => (
        <li key={condition}>{condition}</li>
      ))}
    </ul>
  )
  return (
    <div data-part="activity-conditions">
      <Heading level={3} data-part="activity-heading">
        {t('ui.activity.conditions')}
      </Heading>
      {query.error && (fallback || isUnsupported(query.error)) ? (
        list
      ) : (
        <QueryView query={query} loading={<Skeleton count={1} />}>
          {() => list}
        </QueryView>
      )}
    </div>
  )
}
