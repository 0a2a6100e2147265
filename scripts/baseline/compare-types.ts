import ts from 'typescript'
import {
  argumentsOf,
  isForeign,
  isForeignInterface,
  isGeneric,
  isObject,
  isOptional,
  kindOf,
  membersOf,
  neededArguments,
} from './type-shapes.js'

/** Who makes a value: a program (`in`), the kit (`out`), or either, for all that a name says. */
export type Flow = 'in' | 'out' | 'either'

/** A change that breaks a program. A new required field does so only in a type that programs make. */
export type Break = { text: string; ifProgramsMake?: ts.Type }

/** Compares a released type with the present one. `at` is what a message calls the place. */
export type Compare = (old: ts.Type, now: ts.Type, flow: Flow, at: string) => Break[]

const reversed = { in: 'out', out: 'in', either: 'either' } as const

// A dependency's fields are its own to keep. These are followed, because they carry the kit's
// types or, as `status` does, tell its variants apart.
const CARRIERS = /^(status|data|error|mutate|mutateAsync|queryFn|ref|_zod|input|output)$/

/**
 * Assignability won't do here: it lets an optional prop vanish, and refuses a union that has grown.
 * `handedOut` collects the released types whose values the kit makes.
 */
export function createComparison(checker: ts.TypeChecker, handedOut: Set<ts.Type>): Compare {
  const known = new Map<ts.Type, Map<ts.Type, Partial<Record<Flow, Break[]>>>>()
  const spell = (type: ts.Type): string => checker.typeToString(type)
  const typeOf = (symbol: ts.Symbol): ts.Type => checker.getTypeOfSymbol(symbol)
  const breakIf = (isBroken: unknown, text: string): Break[] => (isBroken ? [{ text }] : [])

  const compare: Compare = (old, now, flow, at) => {
    if (old === now) return []
    return (old.isUnion() || now.isUnion() ? unions : single)(old, now, flow, at)
  }

  // Once for each pair, and under its own name, however many exports lead to it.
  const remembered: Compare = (old, now, flow, at) => {
    const pairs = known.get(old) ?? new Map()
    const results = pairs.get(now) ?? {}
    known.set(old, pairs.set(now, results))
    if (!results[flow]) {
      // A type that holds itself meets this empty result.
      results[flow] = []
      const alias = isForeign(old.aliasSymbol) ? undefined : old.aliasSymbol
      const isNamed = alias && !old.aliasTypeArguments
      results[flow] = objects(old, now, flow, isNamed ? alias.name : at)
    }
    return results[flow]
  }

  const unions: Compare = (old, now, flow, at) => {
    const [before, after] = [membersOf(old), membersOf(now)]
    const lost = before.flatMap((member) => {
      // A program that reads a result may name its statuses and variants, but loses nothing else.
      const isNamed = kindOf(member) === 'literal' || kindOf(member) === 'object'
      if (after.includes(member) || (flow !== 'in' && !isNamed && before.length > 1)) return []
      const [closest] = after
        .filter((other) => (kindOf(other) === 'object') === (kindOf(member) === 'object'))
        .map((other) => compare(member, other, flow, at))
        .sort((a, b) => a.length - b.length)
      if (closest && (closest.length === 0 || isObject(member))) return closest
      const isNowNeeded = member.flags & ts.TypeFlags.Undefined
      return { text: isNowNeeded ? `${at} is now required` : `${at} has lost ${spell(member)}` }
    })
    // A result may gain a status or a variant, but no other kind of value.
    const gained = after.filter(
      (member) =>
        flow === 'out' &&
        !before.some(
          (other) => kindOf(other) === kindOf(member) || other.flags & ts.TypeFlags.Void,
        ) &&
        !checker.isTypeAssignableTo(member, old),
    )
    return [...lost, ...gained.map((member) => ({ text: `${at} may now be ${spell(member)}` }))]
  }

  const single: Compare = (old, now, flow, at) => {
    if (isObject(old) && isObject(now)) return remembered(old, now, flow, at)
    if (isGeneric(old) || isGeneric(now)) {
      // A type parameter stands for its default, if released programs could rely on one.
      const hadDefault = !isGeneric(old) || old.getDefault()
      const standIn = (type: ts.Type): ts.Type => {
        if (!isGeneric(type)) return type
        const bound = (hadDefault && type.getDefault()) || checker.getBaseConstraintOfType(type)
        return bound ?? checker.getUnknownType()
      }
      return compare(standIn(old), standIn(now), flow, at)
    }
    const takesAll = checker.isTypeAssignableTo(old, now)
    const givesNoOther = checker.isTypeAssignableTo(now, old) || old.flags & ts.TypeFlags.Void
    const fits = { in: takesAll, out: givesNoOther, either: takesAll || givesNoOther }[flow]
    return breakIf(!fits, `${at} was ${spell(old)}, and is ${spell(now)}`)
  }

  const objects: Compare = (old, now, flow, at) => {
    const [oldItem, item] = [old.getNumberIndexType(), now.getNumberIndexType()]
    if (oldItem && item && checker.isArrayLikeType(old)) {
      const [from, to] = flow === 'in' ? [old, now] : [now, old]
      const isStricter = flow !== 'either' && !from.getProperty('push') && to.getProperty('push')
      return [
        ...breakIf(
          isStricter,
          `${at} ${flow === 'in' ? 'must now be mutable' : 'is now readonly'}`,
        ),
        ...compare(oldItem, item, flow, `${at}[]`),
      ]
    }
    if (old.symbol === now.symbol && /^(Readonly)?(Promise|Map|Set)$/.test(old.symbol?.name)) {
      const present = argumentsOf(checker, now)
      return argumentsOf(checker, old).flatMap((was, index) =>
        compare(was, present[index] ?? was, flow, at),
      )
    }
    if (flow === 'out') handedOut.add(old)
    return [...fields(old, now, flow, at), ...calls(old, now, flow, at)]
  }

  const fields: Compare = (old, now, flow, at) => {
    // Where a dependency's own type was asked for, such as a zod schema, less of it may be now.
    const isBorrowed = flow === 'in' && isForeignInterface(old) && old.symbol !== now.symbol
    const kept = (isBorrowed ? [] : old.getProperties()).flatMap((field) => {
      const { name } = field
      if (/^(_internal|__@|#)/.test(name)) return []
      const present = now.getProperty(name)
      const type = present ? typeOf(present) : isForeign(field) && now.getStringIndexType()
      if (!type) return { text: `${at}.${name} is gone` }
      if (isForeign(field) && isForeign(present) && !CARRIERS.test(name)) return []
      // A mutation's `variables` are the program's own arguments, so they widen as those do.
      return compare(typeOf(field), type, name === 'variables' ? 'either' : flow, `${at}.${name}`)
    })
    const needed = now
      .getProperties()
      .filter((field) => flow === 'in' && !isOptional(field) && !old.getProperty(field.name))
      .map(({ name }) => ({ text: `${at}.${name} is new, and required`, ifProgramsMake: old }))
    const [oldValue, value] = [old.getStringIndexType(), now.getStringIndexType()]
    return [
      ...kept,
      ...needed,
      ...breakIf(oldValue && !value, `${at} no longer has any key`),
      ...(oldValue && value ? compare(oldValue, value, flow, `${at}[key]`) : []),
    ]
  }

  const calls: Compare = (old, now, flow, at) =>
    [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(old, kind).flatMap((was) => {
        const [closest] = checker
          .getSignaturesOfType(now, kind)
          .map((is) => signatures(was, is, flow, at))
          .sort((a, b) => a.length - b.length)
        return closest ?? { text: `${at} can no longer be called` }
      }),
    )

  function signatures(old: ts.Signature, now: ts.Signature, flow: Flow, at: string): Break[] {
    const parameters = old.parameters.flatMap((parameter, index) => {
      const place = `${at}(${parameter.name.replace(/^__\d+$/, 'parameters')})`
      if (!now.parameters[index]) return { text: `${place} is gone` }
      const [was, is] = [
        old.getTypeParameterAtPosition(index),
        now.getTypeParameterAtPosition(index),
      ]
      return compare(was, is, reversed[flow], place)
    })
    const needsMore = flow === 'out' && neededArguments(now) > neededArguments(old)
    return [
      ...parameters,
      ...breakIf(needsMore, `${at} needs more arguments`),
      ...compare(old.getReturnType(), now.getReturnType(), flow, `${at}()`),
    ]
  }

  return compare
}
