import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, StrictMode } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router'
import type { Language } from '../brand/choices.js'
import { loadMessages } from '../language/languages.js'
import { storedLanguage, storeLanguage } from '../language/stored-language.js'
import { finishTakeOver, isPrerendered, prepareMarkup } from '../prerender/take-over.js'
import { client, goLive, live, queryClient } from './first-calls.js'
import { preloadPageAt } from './preload-pages.js'
import { Site } from './site.js'

/** The HTML has announced the page's code, so it is mostly here. If not, the shell comes first. */
const PATIENCE_MS = 100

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
        <QueryClientProvider client={queryClient}>
          <Site
            {...{ client, language, messages, switchLanguage, isPrerendered }}
            onLive={goLive}
          />
        </QueryClientProvider>
      </BrowserRouter>
    </StrictMode>
  )
}

/** Shows the site in `container`: it hydrates the markup there if that is this visit's, or draws anew. */
export async function openSite(container: HTMLElement): Promise<void> {
  const language = storedLanguage()
  // A failure shows where the page would be.
  const page = preloadPageAt(location.pathname).catch(() => undefined)
  void live.then(finishTakeOver)
  prepareMarkup(container, queryClient)
  // The network is idle during the first render, whose text would otherwise change its font later.
  for (const font of document.fonts) font.load().catch(() => {})

  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))
  const [site] = await Promise.all([
    siteIn(language, switchLanguage),
    isPrerendered ? page : Promise.race([page, patience]),
  ])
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
