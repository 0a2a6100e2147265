import ts from 'typescript'

/** Whether a dependency, or the language, declares this. */
export function isForeign(symbol: ts.Symbol | undefined): boolean {
  const file = symbol?.declarations?.[0]?.getSourceFile().fileName
  return file?.includes('/node_modules/') ?? false
}

/** The members of a union, or else the type itself. */
export function membersOf(type: ts.Type): readonly ts.Type[] {
  if (type.flags & ts.TypeFlags.Never) return []
  return type.isUnion() ? type.types : [type]
}

/** Whether this is a class or an interface of a dependency. */
export function isForeignInterface({ symbol }: ts.Type): boolean {
  return (
    isForeign(symbol) && (symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)) !== 0
  )
}

/** Whether this is an object, an array or a function. */
export function isObject(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every((part) => kindOf(part) === 'object')
  return (type.flags & ts.TypeFlags.Object) !== 0
}

/** Whether this is a type parameter, or waits for one. */
export function isGeneric({ flags }: ts.Type): boolean {
  return (flags & ts.TypeFlags.InstantiableNonPrimitive) !== 0
}

/** What a reader must tell apart: `'a'` and `'b'` are one kind, but `string` is another. */
export function kindOf(type: ts.Type): 'object' | 'literal' | ts.TypeFlags {
  if (type.isLiteral()) return 'literal'
  return isObject(type) || isGeneric(type) ? 'object' : type.flags
}

/** Whether a field may be left out. */
export function isOptional({ flags }: ts.Symbol): boolean {
  return (flags & ts.SymbolFlags.Optional) !== 0
}

/** How many arguments a call must have. */
export function neededArguments({ parameters }: ts.Signature): number {
  return parameters.filter(
    ({ valueDeclaration: node }) =>
      !(
        node &&
        ts.isParameter(node) &&
        (node.questionToken || node.initializer || node.dotDotDotToken)
      ),
  ).length
}

/** The arguments of a generic class or interface, such as `Promise`. */
export function argumentsOf(checker: ts.TypeChecker, type: ts.Type): readonly ts.Type[] {
  const isReference = (given: ts.Type): given is ts.TypeReference => 'target' in given
  return isReference(type) ? checker.getTypeArguments(type) : []
}
