'use client'

import type { ReactElement, ReactNode } from 'react'
import { ErrorState } from './error-state.js'
import { Skeleton } from './skeleton.js'

/** As much of a query's result as a view needs. */
export type ViewedQuery<Data> = {
  data: Data | undefined
  error: unknown
  isFetching: boolean
  refetch(): unknown
}

/** What a loading view shows. Components put it in `data-state`. */
export type ViewState = 'loading' | 'error' | 'empty' | 'ready'

/** Props of `QueryView`. */
export type QueryViewProps<Data> = {
  query: ViewedQuery<Data>
  /** Defaults to a `Skeleton`. Make it the size of what it stands for. */
  loading?: ReactNode
  /** Shown for a list or a page without items. */
  empty?: ReactNode
  /** Names what didn't load. */
  errorTitle?: string
  children(data: Data): ReactNode
}

/** The state of a query's view. Data that has loaded stays, even if a later reload fails. */
export function viewState({ data, error }: ViewedQuery<unknown>): ViewState {
  if (data === undefined) return error ? 'error' : 'loading'
  const items = typeof data === 'object' && data !== null && 'items' in data ? data.items : data
  return Array.isArray(items) && items.length === 0 ? 'empty' : 'ready'
}

/** Shows a query's loading, error, empty or ready state. It adds no element of its own. */
export function QueryView<Data>({
  query,
  loading = <Skeleton />,
  empty,
  errorTitle,
  children,
}: QueryViewProps<Data>): ReactElement {
  const state = viewState(query)
  if (state === 'error') {
    return (
      <ErrorState
        title={errorTitle}
        error={query.error}
        onRetry={query.refetch}
        retrying={query.isFetching}
      />
    )
  }
  if (query.data === undefined) return <>{loading}</>
  return <>{state === 'empty' && empty !== undefined ? empty : children(query.data)}</>
}
