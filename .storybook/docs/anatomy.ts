import type { ComponentFacts, Part } from './component-facts.js'

const code = (text: string): string => `\`${text}\``

function row({ name, attributes }: Part): string {
  const lines = attributes.map(({ name, values }) =>
    values.length > 0 ? `${code(name)}: ${values.map(code).join(' ')}` : code(name),
  )
  return `| ${code(name)} | ${lines.join('<br />')} |`
}

/** A component's parts, as Markdown. `linkTo` gives the address of another component's page. */
export function describeParts(
  { parts, uses }: ComponentFacts,
  linkTo: (name: string) => string,
): string {
  const table = [
    'Select a part with `[data-part="…"]`. An attribute without values is either there or not.\n',
    '| Part | Attributes |\n|---|---|',
    ...parts.map(row),
  ]
  const links = uses.map((name) => `[${name}](${linkTo(name)})`).join(', ')
  return [
    parts.length > 0 ? table.join('\n') : 'It has no part of its own.',
    links && `Its other parts and tokens are those of ${links}.`,
  ].join('\n\n')
}

/** The tokens that the theme's rules for a component's parts read, as Markdown. */
export function describeTokens({ tokens }: ComponentFacts): string {
  return tokens.map(code).join(' ') || 'The theme uses no token for its own parts.'
}
