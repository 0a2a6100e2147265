'use client'

import { isCasinoError } from '@casino/sdk'
import type { CasinoForm, FormValues } from '../forms/form.js'
import { useTranslate } from '../text/use-translate.js'
import { protectionMessages } from './messages.js'

/** A protection form whose lost reply sends the player to their limits, not to their balance. */
export function useProtectionForm<Values extends FormValues>(
  form: CasinoForm<Values>,
): CasinoForm<Values> {
  const t = useTranslate(protectionMessages)
  const isUnclear = form.error && isCasinoError(form.failure, 'outcome-unknown')
  return isUnclear ? { ...form, error: t('protection.outcome-unknown') } : form
}
