'use client'

import { useTranslate } from '@casino/hooks'
import { controlLabels } from './messages.js'

/** The controls' labels. Outside a `CasinoProvider`, which they don't need, these are Portuguese. */
export function useControlLabels(): (key: keyof typeof controlLabels) => string {
  try {
    // No provider comes or goes without a remount, so the order of hooks holds.
    return useTranslate(controlLabels)
  } catch {
    return (key) => controlLabels[key]
  }
}
