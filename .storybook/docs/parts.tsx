import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'
import type { Part } from './component-facts.js'

/** A part without a name is known only by its attributes. */
function selectorOf({ name, attributes }: Part): string {
  if (!name.startsWith('<')) return `[data-part="${name}"]`
  return attributes.map((attribute) => `[${attribute.name}]`).join()
}

/** Scrolls the story alone: the page must stay under the pointer. */
function reveal(element: Element): void {
  const story = element.closest('.sb-story')
  const [inner, outer] = [element.getBoundingClientRect(), story?.getBoundingClientRect()]
  if (outer && (inner.top < outer.top || inner.bottom > outer.bottom))
    story?.scrollBy({ top: inner.top - outer.top - 24 })
}

/** A story, kept in view above its parts. Pointing at a part, or focusing it, outlines it there. */
export function Parts({ parts, children }: { parts: Part[]; children: ReactNode }): ReactElement {
  const story = useRef<HTMLDivElement>(null)
  const [chosen, choose] = useState<Part>()
  const [note, setNote] = useState('')

  useEffect(() => {
    if (!chosen) return
    const selector = `.sb-story :is(${selectorOf(chosen)})`
    const found = [...document.querySelectorAll(selector)].filter(
      (one) => one.getClientRects().length > 0,
    )
    const here = found.filter((one) => story.current?.contains(one))
    for (const one of found) one.toggleAttribute('data-pointed-at', true)
    if (here[0]) reveal(here[0])
    const elsewhere = found.length > 0 ? 'outlined under States' : 'not in this state'
    setNote(here.length > 0 ? `${here.length} outlined` : elsewhere)
    return () => {
      for (const one of found) one.removeAttribute('data-pointed-at')
    }
  }, [chosen])

  return (
    <section className="parts">
      <div ref={story}>{children}</div>
      {parts.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Part: point at one to see it</th>
              <th>Attributes</th>
            </tr>
          </thead>
          <tbody>
            {parts.map((part) => (
              <tr
                key={part.name}
                onPointerEnter={() => choose(part)}
                onPointerLeave={() => choose(undefined)}
              >
                <td>
                  <button
                    type="button"
                    onClick={() => choose(part)}
                    onFocus={() => choose(part)}
                    onBlur={() => choose(undefined)}
                  >
                    {part.name}
                  </button>
                  <small role="status">{chosen === part && note}</small>
                </td>
                <td>
                  {part.attributes.map(({ name, values }) => (
                    <div key={name}>
                      <code>{name}</code> {values.join(', ')}
                    </div>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}
