import { components } from 'virtual:components'
import {
  Canvas,
  Controls,
  DocsContext,
  DocsStory,
  Heading,
  Markdown,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks'
import { type ReactElement, useContext, useEffect, useState } from 'react'
import type { StoryIndex } from 'storybook/internal/types'
import { describeParts, describeTokens } from './anatomy.js'
import { nameIn } from './arg-types.js'
import { Parts } from './parts.js'
import './docs.css'

/** Gives the address of a component's docs page, once Storybook's index has loaded. */
function useDocsLinks(): (name: string) => string {
  const [entries, setEntries] = useState<StoryIndex['entries']>({})
  useEffect(() => {
    void fetch('index.json')
      .then((response): Promise<StoryIndex> => response.json())
      .then((index) => setEntries(index.entries))
  }, [])
  return (name) => {
    const pages = Object.values(entries).filter(({ type }) => type === 'docs')
    return `?path=/docs/${pages.find(({ title }) => nameIn(title) === name)?.id ?? ''}`
  }
}

/** Every component's docs page. All its facts come from the source and the theme. */
export function DocsPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta'])
  const linkTo = useDocsLinks()
  const name = nameIn(preparedMeta.title)
  const facts = components[name]
  const [first, ...others] = useContext(DocsContext).componentStories()
  // A docs page runs no play function, so those stories would all look like the first.
  const still = others.filter(({ playFunction }) => !playFunction)
  const played = [first, ...others].flatMap((story) =>
    story?.playFunction ? `- [${story.name}](?path=/story/${story.id})` : [],
  )

  return (
    <>
      <Title />
      <Markdown>{facts?.description ?? ''}</Markdown>
      <Source language="typescript" code={`import { ${name} } from '@casino/ui'`} />
      <Parts parts={facts?.parts ?? []}>
        <Canvas of={first?.moduleExport} />
      </Parts>
      {facts && <Markdown>{describeParts(facts, linkTo)}</Markdown>}
      <Heading>Props</Heading>
      {facts?.props.length ? (
        <Controls include={facts.props.map((prop) => prop.name)} />
      ) : (
        <Markdown>It has none of its own.</Markdown>
      )}
      {facts && (
        <>
          <Heading>Tokens</Heading>
          <Markdown>{describeTokens(facts)}</Markdown>
          <Markdown>{`Change them in the Tokens panel, [beside any story](?path=/story/${first?.id}&addonPanel=casino/tokens/panel).`}</Markdown>
        </>
      )}
      {played.length > 0 && <Heading>Interactions</Heading>}
      <Markdown>{played.join('\n')}</Markdown>
      {still.length > 0 && <Heading>States</Heading>}
      {still.map(({ id, moduleExport }) => (
        <DocsStory key={id} of={moduleExport} />
      ))}
    </>
  )
}
