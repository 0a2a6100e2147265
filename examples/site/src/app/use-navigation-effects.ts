import { useEffect, useLayoutEffect, useRef } from 'react'
import { NavigationType, useLocation, useNavigationType } from 'react-router'

/** Does what a page load would: every navigation scrolls to the top, and a new page takes focus. */
export function useNavigationEffects(): void {
  const location = useLocation()
  const replaced = useNavigationType() === NavigationType.Replace
  const lastPath = useRef(location.pathname)

  useEffect(() => {
    history.scrollRestoration = 'manual'
  }, [])

  useLayoutEffect(() => {
    const moved = lastPath.current !== location.pathname
    lastPath.current = location.pathname
    // Typing in a filter replaces the address; the page must stay still under the player's hands.
    if (moved || !replaced) window.scrollTo(0, 0)
    const main = document.querySelector('main')
    const pageTookFocus = document.activeElement?.matches('main input')
    if (moved && !pageTookFocus) main?.focus({ preventScroll: true })
  }, [location, replaced])
}
