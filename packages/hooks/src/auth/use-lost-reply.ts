'use client'

import { type CasinoError, isCasinoError } from '@casino/sdk'
import { useTranslate } from '../text/use-translate.js'
import { lostReplyMessages } from './lost-reply-messages.js'

/** Gives a form words of its own for a lost reply. The general ones speak of money. */
export function useLostReply<
  Form extends { error: string | undefined; failure: CasinoError | null },
>(key: keyof typeof lostReplyMessages, form: Form): Form {
  const t = useTranslate(lostReplyMessages)
  return isCasinoError(form.failure, 'outcome-unknown') ? { ...form, error: t(key) } : form
}
