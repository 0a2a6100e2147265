import theme from '@casino/ui/theme.css?inline'
import type { CSSProperties, ReactElement } from 'react'
import './token-sheet.css'

type Group = { title: string; pattern: RegExp; sample?: keyof CSSProperties; text?: string }

const TEXT = 'Sorte R$ 1.250,00'

// A token goes to the first group that matches, and its sample shows it as this CSS property.
const groups: Group[] = [
  { title: 'Colours', pattern: /^color-/, sample: 'background' },
  { title: 'Banners', pattern: /^banner-/, sample: 'background' },
  { title: 'Typefaces', pattern: /^font-/, sample: 'fontFamily', text: TEXT },
  { title: 'Weights', pattern: /^weight-/, sample: 'fontWeight', text: TEXT },
  { title: 'Text sizes', pattern: /^text-/, sample: 'fontSize', text: 'Aa' },
  { title: 'Space', pattern: /^(space-|target)/, sample: 'inlineSize' },
  { title: 'Corners', pattern: /^radius-/, sample: 'borderRadius' },
  { title: 'Shadows', pattern: /^shadow-/, sample: 'boxShadow' },
  { title: 'Others', pattern: /./ },
]

const tokens = [...new Set(theme.match(/--casino-[\w-]+(?=\s*:)/g))]
const groupOf = (token: string): Group | undefined =>
  groups.find(({ pattern }) => pattern.test(token.replace('--casino-', '')))

/** Every token of the theme, with the value that it has on this page now. */
export function TokenSheet(): ReactElement {
  const style = getComputedStyle(document.documentElement)
  return (
    <main className="token-sheet">
      <h1>Tokens</h1>
      <p>The values are those of the brand in the toolbar. Set them on :root in a brand.css.</p>
      {groups.map((group) => (
        <section key={group.title}>
          <h2>{group.title}</h2>
          <ul>
            {tokens
              .filter((token) => groupOf(token) === group)
              .map((token) => (
                <li key={token}>
                  {group.sample && (
                    <div data-sample={group.sample} style={{ [group.sample]: `var(${token})` }}>
                      {group.text}
                    </div>
                  )}
                  <code>{token}</code>
                  <small>{style.getPropertyValue(token) || 'not set'}</small>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </main>
  )
}
