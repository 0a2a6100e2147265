import type { Identifier } from '@mdn/browser-compat-data'
import ts from 'typescript'
import { compat, missing } from './compat.js'
import { globals, intlOption, memberOf, newMember, regexFeatures } from './script-features.js'

type Use = [name: string, feature: Identifier | undefined]

/** Uses that are guarded in a way that doesn't show here. */
const GUARDED = [
  // FullScreenButton appears only where `document.fullscreenEnabled` is true.
  ...['document.fullscreenElement', 'document.exitFullscreen', '.requestFullscreen'],
  // React calls it inside `try`, and carries on without it.
  '.startViewTransition',
]

const MAKES_ITERATOR = /\.((values|keys|entries)\(\)|matchAll\(.*\))$/

function inAccess({ expression, name: { text: name }, parent }: ts.PropertyAccessExpression): Use {
  const owner = expression.getText()
  if (/^(window|self|globalThis)$/.test(owner)) return [name, globals.get(name)]
  const member = ts.isIdentifier(expression) && memberOf(owner, name)
  if (member) return [`${owner}.${name}`, member]
  if (MAKES_ITERATOR.test(owner)) return [`.${name}`, memberOf('Iterator', name)]
  // Any object may have a field of the same name, so only calls count, and setting an element's.
  const isCalled = ts.isCallExpression(parent) && parent.expression.pos === expression.pos
  const isSet = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === '='
  const counts = isCalled || (isSet && memberOf('HTMLElement', name))
  return [`.${name}`, counts ? newMember(name) : undefined]
}

function inRegex(text: string): Use[] {
  return regexFeatures.flatMap(([name, looks, feature]): Use[] =>
    looks.test(text) ? [[name, feature]] : [],
  )
}

function usesIn(node: ts.Node): Use[] {
  if (ts.isPropertyAccessExpression(node)) return [inAccess(node)]
  if (ts.isPropertyAssignment(node) && /^(inert|popover)/.test(node.name.getText()))
    return [[node.name.getText(), newMember(node.name.getText().replace(/Target.*/, ''))]]
  if (ts.isRegularExpressionLiteral(node)) return inRegex(node.text)
  if (ts.isClassStaticBlockDeclaration(node))
    return [['a static block', compat.javascript.classes?.static?.initialization_blocks]]
  if (ts.isIdentifier(node)) {
    const isReference = 'expression' in node.parent && node.parent.expression === node
    return isReference ? [[node.text, globals.get(node.text)]] : []
  }
  if (!ts.isNewExpression(node) && !ts.isCallExpression(node)) return []

  const called = node.expression.getText()
  const [first, second] = node.arguments ?? []
  // A build turns a literal that it can't lower into this form, which fails all the same.
  if (called === 'RegExp')
    return inRegex(`/${first?.getText()}/${second?.getText().slice(1, -1) ?? ''}`)
  if (!called.startsWith('Intl.') || !second || !ts.isObjectLiteralExpression(second)) return []
  const names = second.properties.map(({ name }) => name?.getText() ?? '')
  return names.map((name) => [name, intlOption(called.slice('Intl.'.length), name)])
}

/** The name that the node asks for, as in `typeof x`, `'x' in y`, `x?.()`, `x ?? y` or `if (x)`. */
function askedFor(node: ts.Node): string | undefined {
  const { parent } = node
  if (
    !ts.isPropertyAccessExpression(node) &&
    !ts.isIdentifier(node) &&
    !ts.isStringLiteralLike(node)
  )
    return undefined
  const operator = ts.isBinaryExpression(parent) ? parent.operatorToken.getText() : ''
  if (ts.isStringLiteralLike(node)) return operator === 'in' ? node.text : undefined
  const asks =
    ['&&', '||', '??'].includes(operator) ||
    ts.isTypeOfExpression(parent) ||
    ts.isIfStatement(parent) ||
    (ts.isPrefixUnaryExpression(parent) && parent.operator === ts.SyntaxKind.ExclamationToken) ||
    (ts.isConditionalExpression(parent) && parent.condition === node) ||
    (ts.isCallExpression(parent) && parent.questionDotToken && parent.expression === node)
  return asks ? (ts.isIdentifier(node) ? node : node.name).text : undefined
}

/** Safari 15 loses sight of outer variables in a class field that has parentheses. */
function tripsSafari(node: ts.Node): boolean {
  const isEdge = (one: ts.Node): boolean => ts.isFunctionLike(one) || ts.isPropertyDeclaration(one)
  const edge = ts.isParenthesizedExpression(node) && ts.findAncestor(node, isEdge)
  return Boolean(edge && ts.isPropertyDeclaration(edge))
}

/** What a built script uses and never asks for, although the minimum browsers lack it. */
export function checkScript(code: string): string[] {
  const asked = new Set<string | undefined>()
  const found: { name: string; finding: string }[] = []
  function visit(node: ts.Node): void {
    const add = (name: string, finding: string): void => {
      const place = code.slice(Math.max(node.pos, node.end - 60), node.end + 20)
      found.push({ name, finding: `${finding}: ${place.replace(/\s+/g, ' ')}` })
    }
    asked.add(askedFor(node))
    for (const [name, feature] of usesIn(node)) {
      for (const finding of missing(name, feature)) add(name, finding)
    }
    if (tripsSafari(node)) add('a class field', 'Safari 15 misreads a class field with parentheses')
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile('script.js', code, ts.ScriptTarget.Latest, true))
  return found
    .filter(({ name }) => !GUARDED.includes(name) && !asked.has(name.split('.').at(-1)))
    .map(({ finding }) => finding)
}
