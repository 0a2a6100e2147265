import type { Plugin } from 'vite'

const ID = 'virtual:components'

/** Gives `virtual:components`, the facts on the docs pages. A test run shows none, so it gets none. */
export function componentsPlugin(): Plugin {
  return {
    name: 'casino:components',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return
      const reader = process.env.VITEST ? undefined : await import('./read-components.js')
      return `export const components = ${JSON.stringify(reader?.readComponents() ?? {})}`
    },
  }
}
