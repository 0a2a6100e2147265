// Where a game sends its frame to the site, this leaves the game rather than show the site inside
// itself. A sandboxed frame without an origin may not load the site's modules, so they can't do it.
if (
  parent !== self &&
  (self.origin === 'null' || (frameElement && frameElement.dataset.part === 'game-frame-window'))
) {
  document.documentElement.style.display = 'none'
  parent.postMessage({ type: 'casino:exit' }, '*')
  stop()
}
