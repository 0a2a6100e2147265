'use client'

import { useTranslate } from '@casino/hooks'
import { type CasinoError, isCasinoError } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Button } from '../controls/button.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { uiAuthMessages } from './messages.js'

/**
 * Where the registration form offers to sign in instead, if the account may already exist: next to
 * the focused field. A refusal counts too, because the browser may have silently resent a request
 * that had succeeded.
 */
export function offerPlace(failure: CasinoError | null): 'account' | 'captcha' | 'end' | undefined {
  if (!isCasinoError(failure, 'outcome-unknown', 'rejected', 'validation')) return undefined
  return (['account', 'captcha'] as const).find((name) => failure.fieldErrors?.[name]) ?? 'end'
}

type SignInOfferProps = { lostReply: string | undefined; onAccept(): void }

/** Says that the account may exist, and leads to signing in. */
export function SignInOffer({ lostReply, onAccept }: SignInOfferProps): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const lost = useReveal(lostReply)
  return (
    <Notice
      tone={lostReply ? 'warning' : 'neutral'}
      action={<Button onClick={onAccept}>{t('ui.auth.try-sign-in')}</Button>}
      ref={lost}
    >
      {lostReply ?? t('ui.auth.maybe-registered')}
    </Notice>
  )
}
