import { CasinoProvider, type Messages } from '@casino/hooks'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useState,
} from 'react'
import { Cashier } from '../stand-ins/cashier.js'
import { useSandboxPages } from '../stand-ins/use-sandbox-pages.js'
import type { Stage } from './create-stage.js'

type StageProviderProps = {
  stage: Stage
  language: string
  messages: readonly Messages[]
  children: ReactNode
}

/** The browser tab, as a whole screen needs it: how to leave, and where the cashier sent it back. */
export const TabContext = createContext<{ navigate?(url: string): void; returnedTo?: string }>({})

/** What an app puts round the components. The cashier stays inside the story. */
export function StageProvider({ stage, children, ...text }: StageProviderProps): ReactElement {
  const [queryClient, setQueryClient] = useState(() => new QueryClient())
  const [pageLoads, setPageLoads] = useState(0)
  const [returnedTo, setReturnedTo] = useState<string>()
  const [payUrl, setPayUrl] = useState<string>()

  const navigate = useCallback(
    (url: string) => {
      stage.visits.push(url)
      setPayUrl(url)
    },
    [stage],
  )

  // Coming back from a cashier loads the page anew: only the client's storage is left.
  function comeBack(url?: string): void {
    setReturnedTo(url && new URL(url).pathname + new URL(url).search)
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
        <TabContext value={{ navigate, returnedTo }}>{children}</TabContext>
        {payUrl && <Cashier stage={stage} url={payUrl} onClose={() => comeBack()} />}
      </CasinoProvider>
    </QueryClientProvider>
  )
}
