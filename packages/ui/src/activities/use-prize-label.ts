'use client'

import { useFormat, useTranslate } from '@casino/hooks'
import type { Prize } from '@casino/sdk'
import { uiActivitiesMessages } from './messages.js'

/** Names a prize by what it pays, without idle centavos. Only one that pays nothing goes by name. */
export function usePrizeLabel(): (prize: Prize) => string {
  const t = useTranslate(uiActivitiesMessages)
  const format = useFormat()
  return ({ amount, name }) =>
    amount > 0 ? format.amount(amount, { short: true }) : (name ?? t('ui.wheel.nothing'))
}
