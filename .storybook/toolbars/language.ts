import type { Messages } from '@casino/hooks'

/** The languages of the toolbar, each under its own name. */
export const languages = {
  'pt-BR': 'Português',
  en: 'English',
  'zh-CN': '简体中文',
  vi: 'Tiếng Việt',
  id: 'Bahasa Indonesia',
  ms: 'Bahasa Melayu',
  th: 'ไทย',
  tr: 'Türkçe',
}

const tables = import.meta.glob<Messages>(
  [
    '../../packages/{hooks,ui}/src/locales/*.ts',
    '../../examples/site/src/locales/*.ts',
    '!**/*.test.ts',
  ],
  { import: 'messages' },
)

/** Loads the tables of the hooks, the components and the site for a language. */
export function loadMessages(language: string): Promise<Messages[]> {
  const own = Object.entries(tables).filter(([path]) => path.endsWith(`/${language}.ts`))
  return Promise.all(own.map(([, load]) => load()))
}
