'use client'

import { useCallback } from 'react'
import { useCasinoContext } from '../provider/context.js'
import {
  fillMessage,
  findMessage,
  type Messages,
  pluralForms,
  type Translate,
} from './translate.js'

/**
 * Gives the texts for the keys of `defaults`, which the provider's `messages` override. Each area
 * passes its own Portuguese table, so a bundle carries only the texts that it can show.
 */
export function useTranslate<Table extends Messages>(
  defaults: Table,
): Translate<keyof Table & string> {
  const { client, messages } = useCasinoContext()
  const { language } = client
  return useCallback(
    (key, values = {}) => {
      const text = findMessage([defaults, ...messages], key, pluralForms(values.count, language))
      return fillMessage(text ?? key, values, language)
    },
    [defaults, messages, language],
  )
}
