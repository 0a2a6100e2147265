// Starts the first API calls. The build makes this a separate script, which loads well before React
// and the pages. The replies are then ready in time for the first render.
import { brand } from 'virtual:brand'
import {
  currentMemberQuery,
  identityQuery,
  paymentMethodsQuery,
  protectionQuery,
} from '@casino/hooks'
import {
  type CasinoClient,
  createCasinoClient,
  followOtherTabs,
  formatAmount,
  hasOperation,
  type Member,
  type SessionEvent,
} from '@casino/sdk'
import { QueryClient } from '@tanstack/react-query'
import { storedLanguage } from '../language/stored-language.js'
import { deviceStorage } from './device-storage.js'
import { paths } from './paths.js'

// Remove a token that was saved while the brand still allowed staying signed in.
if (!brand.signIn.staySignedIn) deviceStorage.removeItem('casino.kept-token')

/** The site's client. */
export const client: CasinoClient = createCasinoClient(brand.api)

/** The site's query cache. */
export const queryClient = new QueryClient()

// The first reply may rotate the token, and the member's other tabs need the new one.
followOtherTabs(client)

/** The last session event. An early call may end the session before React can show a notice. */
export let lastEvent: SessionEvent | undefined

const { dataset } = document.documentElement

client.session.subscribe((event) => {
  lastEvent = event
  if (event !== 'rotated' && dataset.memberGames) dataset.memberGames = 'waiting'
})

/** Whether the member may see games, according to a fresh reply from the server. */
async function mayPlay(localizedClient: CasinoClient): Promise<boolean> {
  if (!brand.protection.enforced || !hasOperation(client, 'getProtection')) return true
  const { restriction } = await queryClient.fetchQuery(
    protectionQuery(localizedClient, { isDeclared: true }),
  )
  return !restriction
}

/** The form waits for the payment methods and, if the member has one, for the identity check. */
async function prefetchDepositForm(
  localizedClient: CasinoClient,
  member: Promise<Member | undefined>,
): Promise<void> {
  void queryClient.prefetchQuery(paymentMethodsQuery(localizedClient))
  // The first amount loads the browser's number formats, which is slow. Do that while React downloads.
  setTimeout(() => formatAmount(0, localizedClient.language))
  if ((await member)?.canVerifyIdentity)
    await queryClient.prefetchQuery(identityQuery(localizedClient))
}

async function prefetchMemberData(): Promise<void> {
  const epoch = client.session.getEpoch()
  const localizedClient = { ...client, language: storedLanguage() }
  const answer = mayPlay(localizedClient).catch(() => false)
  const member = queryClient.fetchQuery(currentMemberQuery(localizedClient)).catch(() => undefined)
  if (location.pathname === paths.deposit) void prefetchDepositForm(localizedClient, member)
  // prerender/prerendered.css then reveals the prerendered games.
  if ((await answer) && dataset.memberGames && client.session.getEpoch() === epoch)
    dataset.memberGames = 'shown'
}

/** Resolves once it is known whether the member may play. It never rejects. */
export const protectionRead: Promise<void> | undefined = client.session.getSignInId()
  ? prefetchMemberData()
  : undefined
