import { Badge, ButtonLink, Card, Notice } from '@casino/ui'
import { type ReactElement, useState } from 'react'
import { paths } from '../app/paths.js'
import { readTokens } from './read-tokens.js'
import { SandboxPage } from './sandbox-page.js'
import { useSandboxText } from './use-sandbox-text.js'

const tones = ['success', 'warning', 'danger'] as const

/** The brand's theme tokens. An edit applies at once, and lasts until a reload. */
export default function TokensPage(): ReactElement {
  const { t } = useSandboxText()
  const [tokens] = useState(readTokens)
  const preview = (
    <Card title={t('site.sandbox.preview')}>
      <Notice>{t('site.sandbox.tokens-text')}</Notice>
      <p className="sandbox-badges">
        {tones.map((tone) => (
          <Badge key={tone} tone={tone}>
            {tone}
          </Badge>
        ))}
      </p>
      <ButtonLink variant="primary" href={paths.home}>
        {t('site.sandbox.back')}
      </ButtonLink>
    </Card>
  )
  return (
    <SandboxPage name="tokens" aside={preview}>
      <Card>
        <div className="sandbox-grid">
          {tokens.map(({ name, value }) => (
            <label className="sandbox-token" key={name}>
              <code>{name}</code>
              {CSS.supports('background', value) && /color|banner/.test(name) && (
                <span style={{ background: `var(${name})` }} />
              )}
              <input
                data-part="input"
                defaultValue={value}
                spellCheck={false}
                onChange={({ target }) =>
                  document.documentElement.style.setProperty(name, target.value)
                }
              />
            </label>
          ))}
        </div>
      </Card>
    </SandboxPage>
  )
}
