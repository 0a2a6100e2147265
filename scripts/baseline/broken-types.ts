import ts from 'typescript'
import { type Break, createComparison } from './compare-types.js'

/** An entry point: its name, its released declarations, and its present source. */
export type EntryPoint = { name: string; released: string; source: string }

// No function takes it, so nothing else says that operators write it.
const WRITTEN_BY_PROGRAMS = ['BrandConfig']

/** What a module exports, by name. */
export function exportsOf(program: ts.Program, file: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker()
  const source = program.getSourceFile(file)
  const module = source && checker.getSymbolAtLocation(source)
  if (!module) throw new Error(`${file} is not a module.`)
  return new Map(
    checker.getExportsOfModule(module).map((symbol) => {
      const isAlias = symbol.flags & ts.SymbolFlags.Alias
      return [symbol.name, isAlias ? checker.getAliasedSymbol(symbol) : symbol]
    }),
  )
}

/** Each change of the entry points' types that is more than an addition. */
export function brokenTypes(program: ts.Program, entryPoints: EntryPoint[]): string[] {
  const checker = program.getTypeChecker()
  const handedOut = new Set<ts.Type>()
  const compare = createComparison(checker, handedOut)

  function compareExports(name: string, old: ts.Symbol, now: ts.Symbol): Break[] {
    if (old.flags & ts.SymbolFlags.Value)
      return compare(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), 'out', name)
    const flow = WRITTEN_BY_PROGRAMS.includes(name) ? 'in' : 'either'
    return compare(
      checker.getDeclaredTypeOfSymbol(old),
      checker.getDeclaredTypeOfSymbol(now),
      flow,
      name,
    )
  }

  const breaks = entryPoints.flatMap(({ name: from, released, source }) => {
    const present = exportsOf(program, source)
    return [...exportsOf(program, released)].flatMap(([name, old]): Break[] => {
      const now = present.get(name)
      return now ? compareExports(name, old, now) : [{ text: `${from} no longer exports ${name}` }]
    })
  })
  const real = breaks.filter(({ ifProgramsMake: type }) => !type || !handedOut.has(type))
  return [...new Set(real.map(({ text }) => text))]
}
