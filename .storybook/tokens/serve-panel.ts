import { addons } from 'storybook/preview-api'
import { wornBrand } from '../toolbars/brand.js'
import { ASK, REPORT, type Request } from './channel.js'
import { look } from './edits.js'

/** Answers the Tokens panel. The editor's code loads only where there is one. */
export function servePanel(): void {
  const channel = addons.getChannel()
  async function serve(request: Request): Promise<void> {
    const brand = wornBrand()
    if (!brand) return
    const { answer } = await import('./editor.js')
    channel.emit(REPORT, await answer(request, brand))
  }
  channel.on(ASK, serve)
  // A frame on its own, or in a test run, has no panel.
  if (window.parent === window || import.meta.env.VITEST_STORYBOOK !== undefined) return
  const report = (): Promise<void> => serve({ type: 'report' })
  look.addEventListener('change', report)
  addEventListener('resize', report)
}
