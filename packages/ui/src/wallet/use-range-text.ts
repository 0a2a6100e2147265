'use client'

import { useTranslate } from '@casino/hooks'
import { uiWalletMessages } from './messages.js'

type Range = { min?: number; max?: number }

/** Puts the bounds of an amount into words. Without a bound there is nothing to say. */
export function useRangeText(): (range: Range | undefined) => string | undefined {
  const t = useTranslate(uiWalletMessages)
  return ({ min, max } = {}) => {
    if (min && max) return t('ui.transfer.range', { min, max })
    if (min) return t('ui.transfer.range-min', { min })
    return max ? t('ui.transfer.range-max', { max }) : undefined
  }
}
