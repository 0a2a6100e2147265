import { brand } from 'virtual:brand'
import { currentMemberQuery, protectionQuery } from '@casino/hooks'
import { type CasinoClient, hasOperation } from '@casino/sdk'
import type { QueryClient } from '@tanstack/react-query'
import type { PageModule } from './site-route.js'

/**
 * Sends a member's first calls before the first render, which takes a phone longer than they do. A
 * page that waits for the member's protection would otherwise start its own a round trip later.
 */
export async function startFirstCalls(
  client: CasinoClient,
  queryClient: QueryClient,
  page: Promise<PageModule | undefined>,
): Promise<void> {
  if (!client.session.getSignInId()) return
  void queryClient.prefetchQuery(currentMemberQuery(client))
  if (brand.protection.enforced && hasOperation(client, 'getProtection'))
    void queryClient.prefetchQuery(protectionQuery(client))
  const { prefetch } = (await page) ?? {}
  prefetch?.(client, queryClient)
}
