import { brand } from 'virtual:brand'
import { type CasinoClient, createCasinoClient } from '@casino/sdk'
import { QueryClient } from '@tanstack/react-query'
import { type ReactElement, StrictMode } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router'
import type { Language } from '../brand/choices.js'
import {
  loadMessages,
  SwitchLanguageContext,
  storedLanguage,
  storeLanguage,
} from '../language/languages.js'
import { finishTakeOver, isPrerendered, prepareMarkup } from '../prerender/take-over.js'
import { startFirstCalls } from './first-calls.js'
import { lastingStorage } from './lasting-storage.js'
import { preloadPageAt } from './preload-pages.js'
import { Site } from './site.js'

let goLive = (): void => {}
const live = new Promise<void>((resolve) => {
  goLive = resolve
}).then(finishTakeOver)

const queryClient = new QueryClient()

// A device may hold a token from when the brand still let players stay signed in.
if (!brand.signIn.staySignedIn) lastingStorage.removeItem('casino.kept-token')

/** The site's client. */
export const client: CasinoClient = createCasinoClient({
  ...brand.api,
  // A reply to a first call may end the sign-in, and only a live site can say so.
  fetch: (request) => fetch(request).finally(() => live),
})

async function siteIn(
  wanted: Language,
  switchLanguage: (language: Language) => void,
): Promise<ReactElement> {
  // Portuguese is built in, so the site still opens when another table can't be fetched.
  const messages = await loadMessages(wanted).catch(() => undefined)
  const language = messages ? wanted : 'pt-BR'
  document.documentElement.lang = language
  return (
    <StrictMode>
      <BrowserRouter>
        <SwitchLanguageContext value={switchLanguage}>
          <Site {...{ client, queryClient, language, messages, isPrerendered }} onLive={goLive} />
        </SwitchLanguageContext>
      </BrowserRouter>
    </StrictMode>
  )
}

/** Shows the site in `container`: it hydrates the markup there if that is this visit's, or draws anew. */
export async function openSite(container: HTMLElement): Promise<void> {
  const language = storedLanguage()
  // A failure shows where the page would be.
  const page = preloadPageAt(location.pathname).catch(() => undefined)
  void startFirstCalls({ ...client, language }, queryClient, page)
  prepareMarkup(container, queryClient)

  const [site] = await Promise.all([siteIn(language, switchLanguage), isPrerendered && page])
  const root = isPrerendered
    ? // Where the markup differs, as after a browser's translation, React draws it anew.
      hydrateRoot(container, site, { onRecoverableError: (error) => console.warn(error) })
    : createRoot(container)
  if (!isPrerendered) root.render(site)

  async function switchLanguage(next: Language): Promise<void> {
    // Where storage is blocked, a reload would lose both the choice and the sign-in.
    if (storeLanguage(next) && navigator.onLine) location.reload()
    else root.render(await siteIn(next, switchLanguage))
  }
}
