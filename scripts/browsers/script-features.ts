// A built script has no types, so its features are known by their names.
import type { Identifier } from '@mdn/browser-compat-data'
import { compat, lacking } from './compat.js'

const { builtins = {} } = compat.javascript
const membersOf = (owner: Identifier): [string, Identifier][] =>
  Object.keys(owner).flatMap((name) =>
    name !== '__compat' && owner[name] ? [[name, owner[name]]] : [],
  )

/** Globals and classes, by name. */
export const globals = new Map([
  ...membersOf(compat.api.Window ?? {}).filter(([name]) => /[A-Z]/.test(name)),
  ...membersOf(compat.api),
  ...membersOf(builtins),
])

/** A member of a global that is called by its own name: `AbortSignal.any`, `navigator.share`. */
export function memberOf(global: string, name: string): Identifier | undefined {
  const owner = globals.get(global.replace(/^(navigator|document|window|crypto)$/, capitalised))
  return owner?.[`${name}_static`] ?? owner?.[name]
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}

/** The classes of the web whose objects any script meets. The language's own all count. */
const EVERYDAY =
  /^(HTML\w*Element|Element|Node|Document|Window|Navigator|URL\w*|Headers|Request|Response|Blob|AbortSignal|FormData)$/

const newer = new Map<string, Identifier>()
const older = new Set<string>()
for (const [ownerName, owner] of [...globals, ...membersOf(builtins.Intl ?? {})]) {
  // A class that is missing as a whole is found by its own name.
  if (lacking(owner).length > 0) continue
  const isEveryday = EVERYDAY.test(ownerName) || !(ownerName in compat.api)
  for (const [name, member] of membersOf(owner)) {
    if (lacking(member).length === 0) older.add(name)
    else if (isEveryday) newer.set(name, member)
  }
}

/** A member of any object, if no class had one of that name early enough. */
export function newMember(name: string): Identifier | undefined {
  return older.has(name) ? undefined : newer.get(name)
}

/** An option of one of `Intl`'s constructors. */
export function intlOption(constructorName: string, name: string): Identifier | undefined {
  const options = builtins.Intl?.[constructorName]?.[constructorName]?.options_parameter
  return options?.[`options_${name}_parameter`]
}

const patterns = compat.javascript.regular_expressions

/** Newer parts of regular expressions, as they look in a literal. */
export const regexFeatures: [name: string, looks: RegExp, feature: Identifier | undefined][] = [
  ['lookbehind', /\(\?<[=!]/, patterns?.lookbehind_assertion],
  ['a modifier', /\(\?[ims-]+:/, patterns?.modifier],
  ['the v flag', /^\/.*\/[a-z]*v[a-z]*$/, builtins.RegExp?.unicodeSets],
]
