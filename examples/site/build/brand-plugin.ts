import { normalizePath, type Plugin } from 'vite'
import type { Site } from './load-site.js'
import { readText } from './read-text.js'

const literal = JSON.stringify

function holdsFunction(value: unknown): boolean {
  if (typeof value === 'object' && value) return Object.values(value).some(holdsFunction)
  return typeof value === 'function'
}

function brandModule({ brand, stylesheet }: Site): string {
  const { logo, background, api } = brand
  const assets = Object.entries({ logo, ...background }).flatMap(([name, file]) =>
    file
      ? `import ${name} from ${literal(`${normalizePath(file)}?url`)}`
      : `const ${name} = undefined`,
  )
  // Functions can't be written as JSON, so the config's own code goes along where it has some.
  const hasCode = holdsFunction(api)
  const data = literal({ ...brand, logo: undefined, background: undefined, api: undefined })
  return [
    ...assets,
    stylesheet ? `import ${literal(normalizePath(stylesheet))}` : '',
    hasCode ? `import config from 'virtual:brand/config'` : '',
    `const api = ${hasCode ? `{ ...config.api, baseUrl: ${literal(api.baseUrl)} }` : literal(api)}`,
    `export const brand = { ...${data}, logo, background: { image, video }, api }`,
  ].join('\n')
}

/** Gives the site its brand, as `virtual:brand` and `virtual:brand/legal`. */
export function brandPlugin(site: Site): Plugin {
  const modules = new Map([
    ['\0virtual:brand', brandModule(site)],
    ['\0virtual:brand/config', site.config.code],
    ['\0virtual:brand/legal', `export const legal = ${literal(site.legal)}`],
  ])
  const stylesheet = site.stylesheet && normalizePath(site.stylesheet)
  return {
    name: 'casino:brand',
    enforce: 'pre',
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => (id === stylesheet ? readText(id) : modules.get(id)),
  }
}
