import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'

/** One file an area. A line such as `// useBalance` starts an example, and names its hooks. */
export const examplesFolder = join(import.meta.dirname, 'examples')

const HEADING = /^\/\/ (use\w+(?:, use\w+)*)\n/m

function filesIn(folder: string): [name: string, text: string][] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tsx'))
    .sort()
    .map((name) => [name, readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n')])
}

/** Of a file's imports, those that `code` uses. */
function importsFor(code: string, head: string): string[] {
  const used = new Set(code.replace(/\/\/ .*/g, '').match(/(?<![\w.])\w+|(?<=\.{3})\w+/g))
  const { statements } = ts.createSourceFile('head.ts', head, ts.ScriptTarget.Latest, true)
  return statements.filter(ts.isImportDeclaration).flatMap((statement) => {
    const { importClause, moduleSpecifier } = statement
    const bindings = importClause?.namedBindings
    if (!bindings) return []
    if (ts.isNamespaceImport(bindings))
      return used.has(bindings.name.text) ? statement.getText() : []
    const names = bindings.elements.filter(({ name }) => used.has(name.text))
    if (names.length === 0) return []
    const list = names.map((name) => name.getText()).join(', ')
    return `import ${importClause.isTypeOnly ? 'type ' : ''}{ ${list} } from ${moduleSpecifier.getText()}`
  })
}

/** Each hook's example, as a module of its own. */
export function readHookExamples(): Map<string, string> {
  const examples = new Map<string, string>()
  for (const [, text] of filesIn(examplesFolder)) {
    const [head = '', ...pieces] = text.split(HEADING)
    for (let index = 0; index < pieces.length; index += 2) {
      const [hooks = '', code = ''] = pieces.slice(index)
      const module = [...importsFor(code, head), '', code.trim()].join('\n')
      for (const hook of hooks.split(', ')) examples.set(hook, module)
    }
  }
  return examples
}

/** The components that several examples import, by file name. */
export function readExampleParts(): [name: string, text: string][] {
  return filesIn(join(examplesFolder, 'parts'))
}
