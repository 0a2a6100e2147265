import { CasinoProvider, type Messages } from '@casino/hooks'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react'
import { action } from 'storybook/actions'
import { ToastProvider } from '../../packages/ui/src/feedback/toast-provider.js'
import { Cashier } from '../stand-ins/cashier.js'
import { useSandboxPages } from '../stand-ins/use-sandbox-pages.js'
import type { Stage } from './create-stage.js'

type StageProviderProps = {
  stage: Stage
  language: string
  messages: readonly Messages[]
  children: ReactNode
}

const logVisit = action('visit')

/** What an app puts round the components. Links and the cashier stay inside the story. */
export function StageProvider({ stage, children, ...text }: StageProviderProps): ReactElement {
  const [queryClient, setQueryClient] = useState(() => new QueryClient())
  const [pageLoads, setPageLoads] = useState(0)
  const [payUrl, setPayUrl] = useState<string>()

  const navigate = useCallback(
    (url: string) => {
      stage.visits.push(url)
      setPayUrl(url)
    },
    [stage],
  )

  // Coming back from a cashier loads the page anew: only the client's storage is left.
  function comeBack(): void {
    setPayUrl(undefined)
    setQueryClient(new QueryClient())
    setPageLoads((count) => count + 1)
  }
  useSandboxPages(stage, comeBack)
  useEffect(() => () => queryClient.clear(), [queryClient])

  return (
    <QueryClientProvider client={queryClient} key={pageLoads}>
      <CasinoProvider
        client={stage.client}
        navigate={navigate}
        protection
        {...stage.provider}
        {...text}
      >
        <ToastProvider>{children}</ToastProvider>
        {payUrl && <Cashier stage={stage} url={payUrl} onClose={comeBack} />}
      </CasinoProvider>
    </QueryClientProvider>
  )
}

/** Notes a followed link instead of leaving. A router's links have been dealt with before this. */
export function keepLinksInside(stage: Stage, canvas: HTMLElement): () => void {
  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a[href]')
    if (!link || !canvas.contains(link) || event.defaultPrevented) return
    event.preventDefault()
    const href = link.getAttribute('href') ?? ''
    stage.visits.push(href)
    logVisit(href)
  }
  window.addEventListener('click', follow)
  return () => window.removeEventListener('click', follow)
}
