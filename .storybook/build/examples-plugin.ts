import { readFile } from 'node:fs/promises'
import { normalizePath, type Plugin } from 'vite'
import { uiSource } from './read-theme.js'

/** Gives each component's story the `example` parameter, for "Show code". A test run shows none. */
export function examplesPlugin(): Plugin {
  return {
    name: 'casino:examples',
    apply: () => !process.env.VITEST,
    async transform(code, id) {
      if (!id.startsWith(normalizePath(uiSource)) || !id.endsWith('.stories.tsx')) return
      const { readExamples } = await import('../code/read-examples.js')
      const lines = [...readExamples(await readFile(id, 'utf8'))].map(
        ([name, example]) =>
          `${name}.parameters = { ...${name}.parameters, example: ${JSON.stringify(example)} }`,
      )
      return { code: [code, ...lines].join(';\n'), map: null }
    },
  }
}
