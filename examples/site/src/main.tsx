import './styles/site.css'
import 'virtual:brand/stylesheet'
import { surviveTranslation } from '@casino/ui'
import { client } from './app/first-calls.js'
import { learnTime } from './app/learn-time.js'
import { openSite } from './app/open-site.js'
import { preloadLikelyPages } from './app/preload-pages.js'
import { whenIdle } from './app/when-idle.js'
import { recoverFromMissingChunks } from './pwa/recover-from-missing-chunks.js'
import { registerWorker } from './pwa/register-worker.js'

if (!__SANDBOX__) learnTime(client)
surviveTranslation()
recoverFromMissingChunks()
registerWorker()
whenIdle(() => preloadLikelyPages(client))
void openSite(document.getElementById('root') ?? document.body)
