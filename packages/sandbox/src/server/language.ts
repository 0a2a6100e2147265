import { reais } from '../world/money.js'

/** The languages that the sandbox's own texts come in. */
export type Language = 'pt' | 'en' | 'zh'

/** One text in each language. */
export type Translated<Text = string> = Record<Language, Text>

/** Reads a request's `lang`: Portuguese when absent, English for a language with no texts. */
export function languageOf(request: Request): Language {
  const code = new URL(request.url).searchParams.get('lang')?.slice(0, 2).toLowerCase() || 'pt'
  return code === 'pt' || code === 'zh' ? code : 'en'
}

/** Each language's BCP 47 tag. */
export const LOCALES: Translated = { pt: 'pt-BR', en: 'en', zh: 'zh-CN' }

/** Centavos as the player reads them. */
export function formatMoney(language: Language, centavos: number): string {
  return reais(centavos).toLocaleString(LOCALES[language], { style: 'currency', currency: 'BRL' })
}
