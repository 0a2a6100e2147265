import { legal } from 'virtual:brand/legal'
import { useCasinoClient, useTranslate } from '@casino/hooks'
import { Card } from '@casino/ui'
import type { ReactElement } from 'react'
import { useMatch } from 'react-router'
import { Page } from '../app/page.js'
import { paths } from '../app/paths.js'
import { inLanguage } from '../brand/in-language.js'
import { siteShellMessages } from '../shell/messages.js'

const documents = ['terms', 'privacy'] as const

/** One of the brand's two legal texts. */
export default function LegalPage(): ReactElement {
  const t = useTranslate(siteShellMessages)
  const shown = useMatch(paths.privacy) ? 'privacy' : 'terms'
  const sections = inLanguage(legal[shown], useCasinoClient().language) ?? []
  // The text may be a fallback in another language, which a screen reader needs to know.
  const lang = Object.entries(legal[shown]).find(([, text]) => text === sections)?.[0]
  const items = documents.map((id) => ({ href: paths[id], label: t(`site.footer.${id}`) }))
  return (
    <Page title={t(`site.footer.${shown}`)} tabs={{ label: t('site.legal.tabs'), items }}>
      <Card className="prose">
        <p>{t('site.footer.adults')}</p>
        {sections.map(({ heading, paragraphs }) => (
          <section key={heading} lang={lang}>
            <h2>{heading}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </section>
        ))}
      </Card>
    </Page>
  )
}
