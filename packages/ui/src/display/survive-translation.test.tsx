import { Amount, InviteCard } from '@casino/ui'
import { act, render, screen } from '@testing-library/react'
import * as fc from 'fast-check'
import { createElement } from 'react'
import { describe, expect, it } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'

function fontFor(text) {
  const font = document.createElement('font')
  font.appendChild(document.createElement('font')).textContent = text.toUpperCase()
  return font
}

const isText = (node) => node?.nodeType === Node.TEXT_NODE
const textsOf = (element) => [...element.childNodes].filter(isText)

/** The ways in which a translator may go about one element. */
const translators = {
  replacing(element) {
    for (const text of textsOf(element)) text.replaceWith(fontFor(text.data))
  },
  'inserting, then removing'(element) {
    for (const text of textsOf(element)) {
      element.insertBefore(fontFor(text.data), text)
      element.removeChild(text)
    }
  },
  'removing, then inserting'(element) {
    for (const text of textsOf(element)) {
      const { nextSibling } = text
      element.removeChild(text)
      element.insertBefore(fontFor(text.data), nextSibling)
    }
  },
  'joining neighbours'(element) {
    for (const text of textsOf(element).filter((one) => !isText(one.previousSibling))) {
      let words = text.data
      for (; isText(text.nextSibling); text.nextSibling.remove()) words += text.nextSibling.data
      text.before(fontFor(words))
      text.remove()
    }
  },
  'emptying, then refilling'(element) {
    const children = [...element.childNodes]
    element.replaceChildren()
    element.append(...children.map((child) => (isText(child) ? fontFor(child.data) : child)))
  },
}

function translate(root, translator) {
  for (const element of root.querySelectorAll(':not(font)')) {
    if (textsOf(element).length > 0) translator(element)
  }
}

// It is older than the kit's observer, so its changes arrive together with React's.
let onChange = () => {}
const watcher = new MutationObserver(() => onChange())
const everything = { childList: true, characterData: true, subtree: true }
const piece = fc.oneof(
  fc.constantFrom('saldo ', 'pago ', 10, 25, null),
  fc.constantFrom(<i />, <b>de {1}</b>, <b>de {2}</b>, <b>novo</b>),
)
const content = fc.oneof(piece, fc.array(piece, { maxLength: 4 }))
const steps = fc.array(fc.tuple(content, fc.boolean()), { minLength: 2, maxLength: 6 })

describe.each(Object.entries(translators))('translated by %s', (way, translator) => {
  it('the invite card still copies', async () => {
    const { container, user } = renderCasino(<InviteCard />)
    const [button] = await screen.findAllByRole('button', { name: /^Copiar/ })
    await act(async () => translate(container, translator))
    await user.click(button)
    expect(await screen.findByText(/Copiado/)).toBeVisible()
    expect(button.querySelectorAll('svg')).toHaveLength(1)
  })

  // A removal just after React's own, with no font before it, can't be told from React's.
  const keepsUp = /^(replacing|inserting)/.test(way)
  it.each(keepsUp ? ['now and then', 'at every change'] : ['now and then'])(
    'any text stays current, %s',
    async (when) => {
      const page = (pieces) => (
        <>
          <Amount value={0} />
          {createElement('p', null, ...[pieces].flat())}
        </>
      )
      const { wrapper } = setupApp()
      await fc.assert(
        fc.asyncProperty(steps, async (changes) => {
          const [translated, plain] = [1, 2].map(() => render(page(), { wrapper }))
          const { container } = translated
          onChange = () => translate(container, translator)
          if (when === 'at every change') watcher.observe(container, everything)
          for (const [pieces, translates] of changes) {
            for (const { rerender } of [translated, plain])
              await act(async () => rerender(page(pieces)))
            if (translates) await act(async () => translate(container, translator))
            expect(container.textContent.toUpperCase()).toBe(
              plain.container.textContent.toUpperCase(),
            )
          }
          watcher.disconnect()
          for (const { unmount } of [translated, plain]) unmount()
        }),
        { seed: 1, numRuns: 40 },
      )
    },
  )
})
