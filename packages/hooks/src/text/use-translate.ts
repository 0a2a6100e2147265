'use client'

import { useCallback, useContext } from 'react'
import { CasinoContext } from '../provider/context.js'
import {
  fillMessage,
  findMessage,
  type Messages,
  pluralForms,
  type Translate,
} from './translate.js'

/**
 * Gives the texts for the keys of `defaults`, which the provider's `messages` override. Each area
 * passes its own Portuguese table, so a bundle carries only the texts that it can show. Outside
 * a `CasinoProvider` it gives the defaults.
 */
export function useTranslate<Table extends Messages>(
  defaults: Table,
): Translate<keyof Table & string> {
  const context = useContext(CasinoContext)
  const messages = context?.messages
  const language = context?.client.language ?? 'pt-BR'
  return useCallback(
    (key, values = {}) => {
      const tables = [defaults, ...(messages ?? [])]
      const text = findMessage(tables, key, pluralForms(values.count, language))
      return fillMessage(text ?? key, values, language)
    },
    [defaults, messages, language],
  )
}
