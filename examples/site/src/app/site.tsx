import { brand } from 'virtual:brand'
import { CasinoProvider, type Messages } from '@casino/hooks'
import type { CasinoClient } from '@casino/sdk'
import { LinkProvider, ToastProvider } from '@casino/ui'
import { type QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, useEffect, useMemo } from 'react'
import type { Language } from '../brand/choices.js'
import { Around } from '../own/additions.js'
import { Overlays } from '../shell/overlays.js'
import { RouterLink } from './router-link.js'
import { SiteRoutes } from './site-routes.js'

type SiteProps = {
  client: CasinoClient
  queryClient: QueryClient
  language: Language
  /** The language's table. Portuguese needs none: each area carries its own. */
  messages?: Messages
  /** Whether this is the build's rendering of a visitor's page, or the one that hydrates it. */
  isPrerendered: boolean
  /** Runs once the site answers taps and hears of the session. */
  onLive?(): void
}

/** The whole site, for any router to hold. */
export function Site({
  client,
  queryClient,
  language,
  messages,
  isPrerendered,
  onLive,
}: SiteProps): ReactElement {
  const tables = useMemo(
    () => [messages ?? {}, brand.messages[language] ?? {}],
    [messages, language],
  )
  useEffect(() => onLive?.(), [onLive])
  return (
    <QueryClientProvider client={queryClient}>
      <CasinoProvider
        client={client}
        language={language}
        messages={tables}
        renderedForVisitor={isPrerendered}
        protection={brand.protection.enforced}
        withdrawalRules={brand.wallet.withdrawalRules}
      >
        <LinkProvider component={RouterLink}>
          <ToastProvider>
            {Around ? (
              <Around>
                <SiteRoutes />
              </Around>
            ) : (
              <SiteRoutes />
            )}
            <Overlays />
          </ToastProvider>
        </LinkProvider>
      </CasinoProvider>
    </QueryClientProvider>
  )
}
