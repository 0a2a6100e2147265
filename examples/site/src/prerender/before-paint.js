// Runs before the first paint of a page whose markup is in the HTML. That markup is a visitor's, in
// one language and at one address: for any other visit it stays hidden, and the app draws anew.
{
  const root = document.documentElement
  const stored = (storage, key) => {
    try {
      return window[storage].getItem(`casino.${key}`)
    } catch {
      return null
    }
  }
  const { pathname, search } = location
  const fits =
    root.dataset.prerendered === pathname &&
    (pathname === '/' || !search) &&
    (stored('localStorage', 'language') || root.lang) === root.lang &&
    !stored('sessionStorage', 'token') &&
    !stored('localStorage', 'kept-token')

  if (fits) {
    // The content policy refuses a `style` attribute, but not the same rules set from here.
    const parsing = new MutationObserver(() => {
      for (const element of document.querySelectorAll('[data-inline-style]')) {
        element.style.cssText = element.dataset.inlineStyle
        delete element.dataset.inlineStyle
      }
    })
    parsing.observe(root, { childList: true, subtree: true })
    addEventListener('DOMContentLoaded', () => parsing.disconnect())

    // A link works at once. A button's last tap is kept for the app: see take-over.ts.
    addEventListener('click', ({ target }) => {
      if (!root.dataset.prerendered) return
      document.querySelector('[data-tapped]')?.removeAttribute('data-tapped')
      target.closest('button')?.setAttribute('data-tapped', '')
    })
  } else root.dataset.prerendered = ''
}
