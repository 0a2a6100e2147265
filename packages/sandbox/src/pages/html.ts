/** Markup that is safe to send. */
export type Html = { markup: string }

type Part = string | number | Html | Html[] | false | undefined

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('')
  if (typeof part === 'object') return part.markup
  if (part === false || part === undefined) return ''
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** A template that escapes every value but other templates. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: strings }, ...parts.map(render)) }
}
