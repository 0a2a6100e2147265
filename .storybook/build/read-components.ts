import { join } from 'node:path'
import ts from 'typescript'
import type { ComponentFacts } from '../docs/component-facts.js'
import { original, readParts } from './read-parts.js'
import { readProps } from './read-props.js'
import { readTheme, uiSource } from './read-theme.js'

const root = join(import.meta.dirname, '../..')

function createProgram(entry: string): ts.Program {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [entry] }, ts.sys, root)
  return ts.createProgram([entry], { ...options, types: [], incremental: false })
}

/** Reads what the docs say about each exported component from its source and from the theme. */
export function readComponents(): Record<string, ComponentFacts> {
  const entry = join(uiSource, 'index.ts')
  const program = createProgram(entry)
  const checker = program.getTypeChecker()
  const file = program.getSourceFile(entry)
  const index = file && checker.getSymbolAtLocation(file)
  if (!index) throw new Error(`${entry} is not a module.`)
  const theme = readTheme()
  const exported = new Set(
    checker
      .getExportsOfModule(index)
      .map((symbol) => original(checker, symbol))
      .filter(({ name, valueDeclaration }) => valueDeclaration && /^[A-Z][a-z]/.test(name)),
  )

  const components: Record<string, ComponentFacts> = {}
  for (const symbol of exported) {
    if (!symbol.valueDeclaration) continue
    const { parts, uses } = readParts(checker, symbol.valueDeclaration, exported)
    components[symbol.name] = {
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      props: readProps(checker, symbol.valueDeclaration),
      parts: [...parts].map(([name, attributes]) => ({
        name,
        attributes: [...attributes].map(([name, values]) => ({ name, values: [...values] })),
      })),
      tokens: [...new Set([...parts.keys()].flatMap(theme.tokensOf))].sort(),
      uses,
    }
  }
  return components
}
