import { errorMessages, useAuthModal, useSessionEvent, useTranslate } from '@casino/hooks'
import { SessionExpiredDialog, useToast } from '@casino/ui'
import { lazy, type ReactElement } from 'react'
import { OnDemand } from '../app/on-demand.js'
import { useInviteCode } from '../auth/use-invite-code.js'
import { MemberClocks } from '../protection/member-clocks.js'

const AuthModal = lazy(() => import('../auth/auth-modal.js'))

/** What can appear over any page, in the shell or not. */
export function Overlays(): ReactElement {
  const errorText = useTranslate(errorMessages)
  const toast = useToast()
  useInviteCode()
  const { view } = useAuthModal()

  useSessionEvent((event) => {
    if (event !== 'forced-offline') return
    clearOrigin()
    toast(errorText('error.forced-offline'), 'danger')
  })

  return (
    <>
      <SessionExpiredDialog />
      {view && (
        <OnDemand>
          <AuthModal />
        </OnDemand>
      )}
      <MemberClocks />
    </>
  )
}

function clearOrigin(): void {
  for (const name of ['sessionStorage', 'localStorage'] as const) {
    try {
      window[name].clear()
    } catch {
      // A blocked storage holds nothing.
    }
  }
}
