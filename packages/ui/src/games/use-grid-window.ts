'use client'

import { useWindowVirtualizer } from '@tanstack/react-virtual'
import {
  type CSSProperties,
  type RefObject,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react'

/** The range of items to render, and the padding that takes the place of the others. */
type GridWindow = { start: number; end: number; style?: CSSProperties }

type Layout = { columns: number; rowHeight: number; top: number }

/** What shows where nothing can be measured, as on a server. */
const UNMEASURED: GridWindow = { start: 0, end: 36 }
/** A few items to measure. The real range replaces them before the first paint. */
const SAMPLE: GridWindow = { start: 0, end: 6 }
const SPARE_ROWS = 3

const noSubscription = () => (): void => {}

function measure(list: HTMLElement): Layout | undefined {
  const height = list.firstElementChild?.getBoundingClientRect().height
  if (!height) return undefined
  const { gridTemplateColumns, rowGap } = getComputedStyle(list)
  return {
    columns: gridTemplateColumns.split(' ').length,
    rowHeight: height + (Number.parseFloat(rowGap) || 0),
    top: Math.round(list.getBoundingClientRect().top + window.scrollY),
  }
}

/**
 * Virtualizes a CSS grid of equal-sized items that scrolls with the page. The column count and row
 * height are measured from the DOM, so the stylesheet still controls them.
 */
export function useGridWindow(list: RefObject<HTMLElement | null>, count: number): GridWindow {
  const [layout, setLayout] = useState<Layout>()
  const isInBrowser = useSyncExternalStore(
    noSubscription,
    () => true,
    () => false,
  )
  const [isSampling, setSampling] = useState(isInBrowser)
  const rows = useWindowVirtualizer({
    count: layout ? Math.ceil(count / layout.columns) : 0,
    estimateSize: () => layout?.rowHeight ?? 0,
    scrollMargin: layout?.top,
    // A new list paints the rows in view first.
    overscan: useDeferredValue(isSampling ? 0 : SPARE_ROWS),
    // The app controls the scroll position. By default the virtualizer would reset it on mount.
    scrollToFn: () => {},
  })

  // React 18 warns of a layout effect on a server.
  const useBeforePaint = globalThis.document ? useLayoutEffect : useEffect
  useBeforePaint(() => {
    setSampling(false)
    const element = list.current
    if (!element || typeof ResizeObserver === 'undefined') return
    function update(next: Layout | undefined): void {
      if (next) setLayout((last) => (last && isAlike(last, next) ? last : next))
    }
    update(measure(element))
    const observer = new ResizeObserver(() => update(measure(element)))
    observer.observe(element)
    // Content that grows above the list moves the list without resizing it.
    observer.observe(document.body)
    return () => observer.disconnect()
  }, [list])
  useBeforePaint(() => rows.measure(), [rows, layout?.rowHeight])

  const shown = rows.getVirtualItems()
  const [first, last] = [shown[0], shown.at(-1)]
  if (isSampling) return SAMPLE
  if (!layout || !first || !last) return UNMEASURED
  return {
    start: first.index * layout.columns,
    end: (last.index + 1) * layout.columns,
    style: {
      paddingTop: first.index * layout.rowHeight,
      paddingBottom: (rows.options.count - 1 - last.index) * layout.rowHeight,
    },
  }
}

function isAlike(one: Layout, other: Layout): boolean {
  // Far down a page, rounding makes the same height measure slightly differently.
  const sameHeight = Math.abs(one.rowHeight - other.rowHeight) < 0.25
  return sameHeight && one.columns === other.columns && one.top === other.top
}
