'use client'

import { useState } from 'react'
import type { RecordView, RecordViewProps } from './record-view.js'

/** The app's view if it gives one, else one that the list keeps itself. */
export function useRecordView({ view, onViewChange }: RecordViewProps): Required<RecordViewProps> {
  const [own, setOwn] = useState<RecordView>({})
  return {
    view: view ?? own,
    onViewChange(next) {
      setOwn(next)
      onViewChange?.(next)
    },
  }
}
