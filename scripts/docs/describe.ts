import ts from 'typescript'

/** A parameter, or a field of a type. */
export type Member = { name: string; type: string; doc: string }

/** What the compiler knows about an export. */
export type Description = {
  kind: 'function' | 'value' | 'type'
  signature: string
  /** A function's parameters, or a type's fields. */
  members: Member[]
  result?: string
}

const oneLine = (text: string): string =>
  text
    .replace(/\/\*\*[\s\S]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[<(]) |,? (?=[>)])|^ ?\| /g, '')

/** A symbol's TSDoc, on one line. */
export function docOf(checker: ts.TypeChecker, symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ')
}

/** Reads the signature and members of the export that `node` declares. */
export function describe(
  checker: ts.TypeChecker,
  symbol: ts.Symbol,
  node: ts.Declaration,
): Description {
  if (ts.isTypeAliasDeclaration(node) || ts.isClassDeclaration(node)) {
    const members = fieldsOf(checker, checker.getDeclaredTypeOfSymbol(symbol))
    // The table has the fields, so the signature shows only what they are added to.
    const signature = ts.isClassDeclaration(node)
      ? `class ${symbol.name} ${node.heritageClauses?.[0]?.getText() ?? ''}`
      : oneLine(
          node
            .getText()
            .replace(/^export /, '')
            .replace(/\{\n[\s\S]*\}/, (fields) => (members.length > 0 ? '{ … }' : fields)),
        )
    return { kind: ts.isClassDeclaration(node) ? 'value' : 'type', signature, members }
  }

  const type = checker.getTypeOfSymbol(symbol)
  const [signature] = type.getCallSignatures()
  const call = signature?.declaration
  if (!call || ts.isJSDocSignature(call)) {
    const annotation = ts.isVariableDeclaration(node) && node.type?.getText()
    const shown =
      annotation || (symbol.name.endsWith('Messages') ? 'Messages' : spell(checker, type))
    return { kind: 'value', signature: `const ${symbol.name}: ${oneLine(shown)}`, members: [] }
  }

  // An action's signature is declared once for all, in terms of the alias's type parameters.
  const given = actionTypes(node)
  const written = (text: string): string =>
    oneLine(text.replace(/\w+/g, (word) => given.get(word) ?? word))
  const parameters = call.parameters.map((parameter, index) => {
    const isNamed = ts.isIdentifier(parameter.name)
    const name = `${parameter.dotDotDotToken ? '...' : ''}${isNamed ? parameter.name.getText() : 'parameters'}`
    const own = checker.getNonNullableType(signature.getTypeParameterAtPosition(index))
    const type = written(parameter.type?.getText() ?? spell(checker, own))
    const mark = parameter.questionToken || parameter.initializer ? '?' : ''
    const isOptions = !isNamed || /^(parameters|options|filter)$/.test(name)
    return { name: name + mark, type, doc: '', fields: isOptions ? fieldsOf(checker, own) : [] }
  })
  const generics = call.typeParameters?.map((parameter) => parameter.getText()).join(', ')
  const result = written(call.type?.getText() ?? 'void')
  const list = parameters.map(({ name, type }) => `\n  ${name}: ${type},`).join('')
  return {
    kind: 'function',
    signature: `function ${symbol.name}${generics ? `<${oneLine(generics)}>` : ''}(${list && `${list}\n`}): ${result}`,
    members: parameters.flatMap(({ fields, ...whole }) => (fields.length > 0 ? fields : whole)),
    // `Selected` says nothing, but its default is the data that the hook gives.
    result: result.replace(/\w+/g, (word) => {
      const generic = call.typeParameters?.find(({ name }) => name.text === word)
      return generic?.default?.getText() ?? word
    }),
  }
}

/** What `Parameters` and `Result` stand for in a constant of the type `Action<…>`. */
function actionTypes(node: ts.Declaration): Map<string, string | undefined> {
  const type = ts.isVariableDeclaration(node) ? node.type : undefined
  if (!type || !ts.isTypeReferenceNode(type) || type.typeName.getText() !== 'Action')
    return new Map()
  return new Map(
    ['Parameters', 'Result'].map((name, index) => [name, type.typeArguments?.[index]?.getText()]),
  )
}

function spell(checker: ts.TypeChecker, type: ts.Type): string {
  const { NoTruncation, UseAliasDefinedOutsideCurrentScope, UseSingleQuotesForStringLiteralType } =
    ts.TypeFormatFlags
  const flags =
    NoTruncation | UseAliasDefinedOutsideCurrentScope | UseSingleQuotesForStringLiteralType
  return checker.typeToString(type, undefined, flags)
}

/** The fields that our own sources declare. TanStack Query documents its own. */
function fieldsOf(checker: ts.TypeChecker, type: ts.Type): Member[] {
  if (type.isUnion()) return []
  return checker.getPropertiesOfType(type).flatMap((field) => {
    const [node] = field.declarations ?? []
    if (!node || node.getSourceFile().isDeclarationFile || field.name.startsWith('_')) return []
    const isOptional = field.flags & ts.SymbolFlags.Optional
    const isGeneric = ts.findAncestor(node, ts.isTypeAliasDeclaration)?.typeParameters
    const written = ts.isPropertySignature(node) && !isGeneric && node.type?.getText()
    const own = checker.getTypeOfSymbol(field)
    return {
      name: field.name + (isOptional ? '?' : ''),
      type: oneLine(written || spell(checker, isOptional ? checker.getNonNullableType(own) : own)),
      doc: docOf(checker, field),
    }
  })
}
