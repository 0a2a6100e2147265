import './styles/site.css'
import { brand } from 'virtual:brand'
import { createCasinoClient } from '@casino/sdk'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router'
import { lastingStorage } from './app/lasting-storage.js'
import { learnTime } from './app/learn-time.js'
import { Site } from './app/site.js'
import type { Language } from './brand/choices.js'
import { loadMessages, storedLanguage, storeLanguage } from './language/languages.js'
import { recoverFromMissingChunks } from './pwa/recover-from-missing-chunks.js'
import { registerWorker } from './pwa/register-worker.js'

// A device may hold a token from when the brand still let players stay signed in.
if (!brand.signIn.staySignedIn) lastingStorage.removeItem('casino.kept-token')

const client = createCasinoClient(brand.api)
const root = createRoot(document.getElementById('root') ?? document.body)

async function show(wanted: Language): Promise<void> {
  // Portuguese is built in, so the site still opens when another table can't be fetched.
  const messages = await loadMessages(wanted).catch(() => undefined)
  const language = messages ? wanted : 'pt-BR'
  document.documentElement.lang = language
  root.render(
    <StrictMode>
      <BrowserRouter>
        <Site
          client={client}
          language={language}
          messages={messages}
          switchLanguage={switchLanguage}
        />
      </BrowserRouter>
    </StrictMode>,
  )
}

function switchLanguage(language: Language): void {
  // Where storage is blocked, a reload would lose both the choice and the sign-in.
  if (storeLanguage(language)) location.reload()
  else void show(language)
}

if (!__SANDBOX__) learnTime(client)
recoverFromMissingChunks()
registerWorker()
void show(storedLanguage())
