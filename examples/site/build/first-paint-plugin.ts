import { basename } from 'node:path'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import type { Plugin } from 'vite'
import type { SiteMessages } from '../src/locales/pt-BR.js'
import { FirstPaint } from './first-paint.js'
import type { Site } from './load-site.js'

const SWITCH_NAME = 'first-paint.js'

// A file, because the policy allows no inline script.
const SWITCH = `{
const root = document.documentElement
let language
try { language = localStorage.getItem('casino.language') } catch {}
if (location.pathname === '/' && (language ?? root.lang) === root.lang) root.dataset.firstPaint = ''
}`

/** Puts the home page's first banner into the HTML, so that it doesn't wait for the app's script. */
export function firstPaintPlugin({ brand, sandbox, additions }: Site): Plugin {
  // What the operator puts there can't be drawn here, and would push the banner aside as it came.
  const changesTop =
    additions.pages['/'] ||
    additions.parts.header ||
    Object.keys(additions.slots).some((name) =>
      /^(header-(before|after)|home(-hero)?-before)$/.test(name),
    )
  return {
    name: 'casino:first-paint',
    apply: (_, { command }) => command === 'build' && brand.home[0] === 'hero' && !changesTop,
    buildStart() {
      this.emitFile({ type: 'asset', name: SWITCH_NAME, source: SWITCH })
    },
    async transformIndexHtml(html, { bundle = {} }) {
      function urlOf(name: string): string | undefined {
        const asset = Object.values(bundle).find(
          (file) => file.type === 'asset' && file.names.includes(name),
        )
        return asset && `/${asset.fileName}`
      }
      const { messages } = await import(`../src/locales/${brand.defaultLanguage}.ts`)
      const texts: SiteMessages = { ...messages, ...brand.messages[brand.defaultLanguage] }
      const markup = renderToStaticMarkup(
        createElement(FirstPaint, {
          name: brand.name,
          title: texts['site.home.welcome'].replaceAll('{name}', () => brand.name),
          text: texts['site.home.welcome-text'],
          action: brand.missing.includes('games') ? undefined : texts['site.home.play'],
          notice: sandbox ? texts['site.play-money'] : undefined,
          logo: urlOf(basename(brand.logo)),
          art: urlOf('welcome.svg'),
        }),
      )
      const attrs = { src: urlOf(SWITCH_NAME), async: true, fetchpriority: 'high' }
      return {
        html: html.replace('<div id="root">', (root) => root + markup),
        tags: [{ tag: 'script', attrs, injectTo: 'head' }],
      }
    },
  }
}
