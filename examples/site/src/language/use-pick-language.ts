import { useTranslate } from '@casino/hooks'
import { useToast } from '@casino/ui'
import { use } from 'react'
import type { Language } from '../brand/choices.js'
import { withoutReload } from '../pwa/recover-from-missing-chunks.js'
import { siteShellMessages } from '../shell/messages.js'
import { loadMessages, SwitchLanguageContext } from './languages.js'

const failed = new Set<Language>()

/** Switches to a language once its texts are on the device. If they can't be had, it says so. */
export function usePickLanguage(): (language: Language) => Promise<void> {
  const switchLanguage = use(SwitchLanguageContext)
  const t = useTranslate(siteShellMessages)
  const toast = useToast()
  return async (language) => {
    try {
      // A browser remembers a failed import, so the second try is left to the switch's reload.
      const isRetry = failed.has(language) && navigator.onLine
      if (!isRetry) await withoutReload(() => loadMessages(language))
      switchLanguage(language)
    } catch {
      failed.add(language)
      toast(t('site.language-failed'), 'danger')
    }
  }
}
