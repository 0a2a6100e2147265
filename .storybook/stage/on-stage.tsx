import type { Preview } from '@storybook/react-vite'
import { ToastProvider } from '../../packages/ui/src/feedback/toast-provider.js'
import { loadMessages } from '../toolbars/language.js'
import { createStage, type Stage } from './create-stage.js'
import { keepLinksInside } from './keep-links-inside.js'
import { StageProvider } from './stage-provider.js'

// A run of a story has one signal. Controls and toolbars render it again on the same sandbox.
const stages = new WeakMap<AbortSignal, Promise<Stage>>()

/** Runs every story on a sandbox of its own. A story with `toasts: false` brings its own region. */
export const onStage = {
  loaders: [
    async ({ abortSignal, parameters, globals }) => {
      const stage = stages.get(abortSignal) ?? createStage(parameters.casino)
      stages.set(abortSignal, stage)
      return { stage: await stage, messages: await loadMessages(globals.language) }
    },
  ],
  beforeEach: ({ loaded, canvasElement }) => keepLinksInside(loaded.stage, canvasElement),
  decorators: [
    (Story, { loaded: { stage, messages }, globals, parameters }) => (
      <StageProvider key={stage.id} stage={stage} language={globals.language} messages={messages}>
        {parameters.toasts === false ? (
          <Story />
        ) : (
          <ToastProvider>
            <Story />
          </ToastProvider>
        )}
      </StageProvider>
    ),
  ],
  // This comes before axe, which would otherwise see only skeletons.
  afterEach: ({ loaded }) => loaded.stage.quiet(),
} satisfies Preview
