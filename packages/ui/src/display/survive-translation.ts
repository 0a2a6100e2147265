// A browser's translator replaces text nodes with <font> elements. React goes on using the old
// nodes: it writes a new amount where no one sees it, and throws when it inserts or removes one.
// So an element gets its own children back just before React needs them, and the browser
// translates them anew. Only elements that were translated are touched, and no prototype.

const METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const

const translations = new WeakMap<Node, { font: Node; original: Node[] }>()
const parents = new WeakMap<Node, Node>()
let observer: MutationObserver | undefined

const isText = ({ nodeName }: Node): boolean => nodeName === '#text'
const fontIn = ({ addedNodes }: MutationRecord): Node | undefined =>
  [...addedNodes].find(({ nodeName }) => nodeName === 'FONT')

/** React replaces a lone text outright, and then there is nothing to give back. */
function originalOf(parent: Node): Node[] | undefined {
  const translation = translations.get(parent)
  return translation?.font.parentNode === parent ? translation.original : undefined
}

function restore(parent: Node): void {
  for (const name of METHODS) Reflect.deleteProperty(parent, name)
  const original = originalOf(parent)
  if (!original) return
  for (const child of [...parent.childNodes]) if (!original.includes(child)) child.remove()
  // What is in its place stays there, and so keeps its focus.
  original.forEach((child, index) => {
    const present = parent.childNodes[index] ?? null
    if (present !== child) parent.insertBefore(child, present)
  })
}

/** An element's children before the translation, found by undoing its changes, last first. */
function childrenBefore(first: MutationRecord, changes: MutationRecord[]): Node[] {
  const own = changes.filter(({ target }) => target === first.target)
  const start = own.indexOf(first)
  // What precedes the first font is the translator's too, unless React has just put text there.
  const isShared = own.slice(0, start).some(({ addedNodes }) => [...addedNodes].some(isText))
  let children: Node[] = [...first.target.childNodes]
  for (const change of own.slice(isShared ? start : 0).reverse()) {
    const added: Node[] = [...change.addedNodes]
    children = children.filter((child) => !added.includes(child))
    const index = change.previousSibling ? children.indexOf(change.previousSibling) + 1 : 0
    children.splice(index, 0, ...change.removedNodes)
  }
  return children
}

function follow(changes: MutationRecord[]): void {
  for (const change of changes) {
    const { target } = change
    const parent = parents.get(target)
    if (parent) restore(parent)

    const font = fontIn(change)
    if (!font || originalOf(target)) continue
    const original = childrenBefore(change, changes)
    const texts = original.filter(isText)
    if (texts.every(({ parentNode }) => parentNode === target)) continue

    translations.set(target, { font, original })
    for (const text of texts) {
      parents.set(text, target)
      observer?.observe(text, { characterData: true })
    }
    for (const name of METHODS) {
      target[name] = (node, next: Node | null = null) => {
        restore(target)
        return target[name](node, next)
      }
    }
  }
}

/**
 * Keeps a page working and current while the browser translates it. The kit's components call it;
 * an app that shows none of them calls it once, in the browser.
 */
export function surviveTranslation(): void {
  if (observer) return
  observer = new MutationObserver(follow)
  observer.observe(document, { childList: true, subtree: true })
}
