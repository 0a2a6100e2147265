import type { RecordView, RecordViewProps } from '@casino/ui'
import { startTransition, useOptimistic } from 'react'
import { useSearchParams } from 'react-router'

const names = ['page', 'from', 'to', 'type', 'status'] as const

/** Keeps a record list's page and filters in the URL: `<TransferList {...useRecordParams()} />`. */
export function useRecordParams(): Required<RecordViewProps> {
  const [params, setParams] = useSearchParams()
  const matching = (name: string, pattern: RegExp): string | undefined =>
    params.get(name)?.match(pattern)?.[0]
  const day = /^\d{4}-\d\d-\d\d$/
  // The router navigates in a transition, which is too late for a date that is being typed.
  const [view, showView] = useOptimistic<RecordView>({
    page: Number(matching('page', /^[1-9]\d{0,5}$/) ?? 1),
    from: matching('from', day),
    to: matching('to', day),
    type: matching('type', /^[\w-]+$/),
    status: matching('status', /^[\w-]+$/),
  })

  function onViewChange(next: RecordView): void {
    const changed = new URLSearchParams(params)
    for (const name of names) {
      if (next[name] && next[name] !== 1) changed.set(name, String(next[name]))
      else changed.delete(name)
    }
    startTransition(() => {
      showView(next)
      // A filter replaces its history entry, or each digit of a year would make one.
      setParams(changed, { replace: next.page === undefined, state: { scrollsItself: true } })
    })
  }
  return { view, onViewChange }
}

/** Gives a function that adds the present period to a path, for tabs whose lists share one. */
export function useWithPeriod(): (path: string) => string {
  const [params] = useSearchParams()
  const period = new URLSearchParams([...params].filter(([name]) => /^(from|to)$/.test(name)))
  return (path) => (String(period) ? `${path}?${period}` : path)
}
