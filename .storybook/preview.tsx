import type { Preview } from '@storybook/react-vite'
import { configure } from 'storybook/test'
import { createStage, type Stage } from './stage/create-stage.js'
import { keepLinksInside, StageProvider } from './stage/stage-provider.js'
import { languages, loadMessages } from './toolbars/language.js'
import '@casino/ui/theme.css'
import './canvas.css'

configure({ asyncUtilTimeout: 10_000 })

// A run of a story has one signal. Controls and toolbars render it again on the same sandbox.
const stages = new WeakMap<AbortSignal, Promise<Stage>>()

const viewport = (name: string, width: number, height: number): object => ({
  name: `${name} (${width})`,
  styles: { width: `${width}px`, height: `${height}px` },
})

const preview: Preview = {
  globalTypes: {
    language: {
      toolbar: {
        title: 'Language',
        icon: 'globe',
        dynamicTitle: true,
        items: Object.entries(languages).map(([value, title]) => ({ value, title })),
      },
    },
  },
  initialGlobals: { language: 'pt-BR' },
  parameters: {
    backgrounds: { disable: true },
    viewport: {
      options: {
        phone: viewport('Phone', 360, 740),
        tablet: viewport('Tablet', 768, 1024),
        desktop: viewport('Desktop', 1280, 800),
      },
    },
    a11y: {
      test: 'error',
      options: {
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        // The frames hold the sandbox's pages, not components.
        iframes: false,
        resultTypes: ['violations'],
      },
    },
  },
  async loaders({ abortSignal, parameters, globals }) {
    const stage = stages.get(abortSignal) ?? createStage(parameters.casino)
    stages.set(abortSignal, stage)
    return { stage: await stage, messages: await loadMessages(globals.language) }
  },
  beforeEach: ({ loaded, canvasElement }) => keepLinksInside(loaded.stage, canvasElement),
  decorators: (Story, { loaded: { stage, messages }, globals }) => (
    <StageProvider key={stage.id} stage={stage} language={globals.language} messages={messages}>
      <Story />
    </StageProvider>
  ),
  // This comes before axe, which would otherwise see only skeletons.
  afterEach: ({ loaded }) => loaded.stage.quiet(),
}

export default preview
