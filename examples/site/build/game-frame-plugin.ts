import type { Plugin } from 'vite'

const NAME = 'leave-game-frame.js'

// A plain script of its own: a sandboxed frame without an origin may not load the site's modules.
const SCRIPT = `if (parent !== self && (origin === 'null' || frameElement && frameElement.dataset.part === 'game-frame-window')) {
document.documentElement.style.display = 'none'
parent.postMessage({ type: 'casino:exit' }, '*')
stop()
}`

/** Where a game sends its frame to the site, leaves the game rather than show the site inside itself. */
export function gameFramePlugin(): Plugin {
  let reference = ''
  let src = ''
  return {
    name: 'casino:game-frame',
    apply: 'build',
    buildStart() {
      reference = this.emitFile({ type: 'asset', name: NAME, source: SCRIPT })
    },
    generateBundle() {
      src = `/${this.getFileName(reference)}`
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src, async: true }, injectTo: 'head' }],
  }
}
