import { type Translate, useCasinoClient, useTranslate } from '@casino/hooks'
import { type SandboxKey, siteSandboxMessages } from './messages.js'

/** The sandbox's texts and their language: Portuguese, or else English. */
export function useSandboxText(): { t: Translate<SandboxKey>; language: string } {
  const language = useCasinoClient().language === 'pt-BR' ? 'pt-BR' : 'en'
  return { t: useTranslate(siteSandboxMessages[language]), language }
}
