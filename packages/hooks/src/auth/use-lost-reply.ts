'use client'

import { type CasinoError, isCasinoError } from '@casino/sdk'
import { useTranslate } from '../text/use-translate.js'
import { authMessages } from './messages.js'

/** Replaces a form's unknown-outcome message, because the default one is about money. */
export function useLostReply<
  Form extends { error: string | undefined; failure: CasinoError | null },
>(key: Extract<keyof typeof authMessages, `lost-reply.${string}`>, form: Form): Form {
  const t = useTranslate(authMessages)
  return isCasinoError(form.failure, 'outcome-unknown') ? { ...form, error: t(key) } : form
}
