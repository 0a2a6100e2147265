import { readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { guards } from './guards.js'

// `npm run test:guards` is too slow for CI. This keeps its patches from going stale unseen.
it.for(Object.entries(guards))('the patch that removes "%s" still applies', ([, { edits }]) => {
  const stale = edits.filter(([file, text]) => !readFileSync(file, 'utf8').includes(text))
  expect(stale).toEqual([])
})

/** The names that a file uses, but neither declares nor imports. */
function undeclaredNames(file, code) {
  const options = { noLib: true, noResolve: true, types: [] }
  const getSourceFile = () => ts.createSourceFile(file, code, ts.ScriptTarget.Latest)
  const host = { ...ts.createCompilerHost(options), getSourceFile }
  return ts
    .createProgram([file], options, host)
    .getSemanticDiagnostics()
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
    .flatMap((message) => /^Cannot find name '(\w+)'/.exec(message)?.[1] ?? [])
}

// A patch that calls a renamed function still applies, but only makes the tests crash.
it.for(Object.entries(guards))('the patch for "%s" uses no lost name', ([, { edits }]) => {
  for (const [file, text, replacement] of edits) {
    const code = readFileSync(file, 'utf8')
    const before = undeclaredNames(file, code)
    const after = undeclaredNames(file, code.replace(text, replacement))
    expect(after.filter((name) => !before.includes(name) && !(name in globalThis))).toEqual([])
  }
})

it.for(Object.entries(guards))('the tests for "%s" are still there', ([, { tests }]) => {
  const [start] = tests
  const paths = readdirSync(dirname(start), { recursive: true }).map(
    (name) => `${dirname(start)}/${name}`,
  )
  expect(paths.filter((path) => path.startsWith(start) && path.includes('.test.'))).not.toEqual([])
})
