import ts from 'typescript'

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

/** A built declaration file as the baseline keeps it: short, and apart from the present sources. */
export function condense(declarations: string): string {
  return (
    printer
      .printFile(ts.createSourceFile('built.d.ts', declarations, ts.ScriptTarget.Latest))
      .replace(
        /(['"])@casino\/(\w+)(?:\/(\w+))?\1/g,
        (_, _quote, name, entry = 'index') => `'../${name}/${entry}.js'`,
      )
      // A message's key is promised, and its wording is not.
      .replace(/^( *readonly (['"])[\w-]+\.[\w.-]+\2): ".*";$/gm, '$1: string;')
      .replace(
        /^(export|import) \{ (.{100,}) \}/gm,
        (_, word, names) => `${word} {\n\t${names.replaceAll(', ', ',\n\t')}\n}`,
      )
      .replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 4))
      // The contract's types list every method and kind of parameter that a call lacks.
      .replace(/^\t+(get|put|post|delete|options|head|patch|trace|header|cookie)\?: never;\n/gm, '')
      .replace(/\{\n\t+([^\n{}]+);\n\t*\}/g, '{ $1 }')
  )
}
