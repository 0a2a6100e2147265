'use client'

import { useIdentity, useTranslate } from '@casino/hooks'
import type { IdentityPurpose } from '@casino/sdk'
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react'
import { Notice } from '../feedback/notice.js'
import { Skeleton } from '../feedback/skeleton.js'
import { takeFocus } from '../wallet/take-focus.js'
import { uiIdentityMessages } from './messages.js'

// Lazy, because most visits to a form never need it.
const IdentityCheck = lazy(async () => ({
  default: (await import('./identity-check.js')).IdentityCheck,
}))

type IdentityGateProps = {
  purpose: IdentityPurpose
  /** The hook's `needsIdentity`. */
  isClosed: boolean | undefined
  /** Whether the check takes the place of a form that was just sent, whose button had the focus. */
  wasRefused?: boolean
  supportHref?: string
  children?: ReactNode
}

/** Shows the identity check in place of a form, and the form again after the approval. */
export function IdentityGate({
  purpose,
  isClosed,
  wasRefused,
  supportHref,
  children,
}: IdentityGateProps): ReactElement {
  const [wasClosed, setWasClosed] = useState(false)
  if (isClosed && !wasClosed) setWasClosed(true)
  const skeleton = <Skeleton count={purpose === 'withdrawal' ? 5 : 4} />
  if (isClosed === undefined) return skeleton
  if (!isClosed) {
    return (
      <>
        {wasClosed && <Approval />}
        {children}
      </>
    )
  }
  return (
    <Suspense fallback={skeleton}>
      <IdentityCheck purpose={purpose} supportHref={supportHref} {...(wasRefused && takeFocus)} />
    </Suspense>
  )
}

function Approval(): ReactNode {
  const t = useTranslate(uiIdentityMessages)
  return (
    useIdentity().data?.status === 'approved' && (
      <Notice tone="success" {...takeFocus}>
        {t('ui.identity.approved-text')}
      </Notice>
    )
  )
}
