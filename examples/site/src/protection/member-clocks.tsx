import { brand } from 'virtual:brand'
import { protectionMessages, useIdleSignOut, useSession, useTranslate } from '@casino/hooks'
import { useToast } from '@casino/ui'
import { type ReactNode, useEffect, useState } from 'react'

const RETRY_SECONDS = [5, 20]
// A try may reload the page, which is all that helps in some browsers.
const LATER_RETRY_SECONDS = 300

/**
 * The two clocks that run while a member is signed in, on every page and over a game. The idle
 * sign-out is part of the first load, so that it depends on no further file.
 */
export function MemberClocks(): ReactNode {
  const t = useTranslate(protectionMessages)
  const toast = useToast()
  const isMember = useSession().status === 'member'
  const idle = useIdleSignOut({
    minutes: brand.protection.idleSignOutMinutes,
    onSignOut: () => toast(t('protection.idle-signed-out'), 'neutral'),
  })

  const [dialogs, setDialogs] = useState<typeof import('./clock-dialogs.js')>()
  const [failures, setFailures] = useState(0)
  useEffect(() => {
    if (!isMember || dialogs) return
    function load(): void {
      import('./clock-dialogs.js').then(setDialogs, () => {
        toast(t('protection.reminder-unavailable'), 'warning')
        setFailures(failures + 1)
      })
    }
    const seconds = failures && (RETRY_SECONDS[failures - 1] ?? LATER_RETRY_SECONDS)
    const timer = setTimeout(load, seconds * 1000)
    return () => clearTimeout(timer)
  }, [isMember, dialogs, failures, toast, t])

  return isMember && dialogs && <dialogs.default idle={idle} />
}
