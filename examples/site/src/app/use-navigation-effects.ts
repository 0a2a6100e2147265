import { useLayoutEffect, useRef } from 'react'
import { NavigationType, useLocation, useNavigationType } from 'react-router'

/** How far down the player was: by history entry, and last at each address. */
const places = new Map<string, number>()

/** Scrolls to `top`, and again as a page that is still loading grows, until the player takes over. */
function returnTo(top: number, until: AbortController): void {
  function scroll(): void {
    scrollTo(0, top)
    if (scrollY > top - 1) until.abort()
  }
  const observer = new ResizeObserver(scroll)
  observer.observe(document.body)
  const { signal } = until
  signal.onabort = () => observer.disconnect()
  for (const input of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(input, () => until.abort(), { signal })
  scroll()
}

/**
 * Does what a page load would: a link scrolls to the top, and a new page takes focus. Back, Forward and
 * a navigation whose state says `returns` go to the player's place.
 */
export function useNavigationEffects(): void {
  const location = useLocation()
  const type = useNavigationType()
  const lastPath = useRef(location.pathname)
  // The player may have scrolled the first page before its script came.
  const first = useRef(location)

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual'
    const { pathname, search, hash, key, state } = location
    const address = pathname + search + hash
    const moved = lastPath.current !== pathname
    lastPath.current = pathname

    // Typing in a filter replaces the address, and a list that turns its page shows its own top.
    const staysStill =
      location === first.current ||
      type === NavigationType.Replace ||
      (type === NavigationType.Push && state?.scrollsItself)
    const returning = new AbortController()
    const place = places.get(key + address) ?? (state?.returns && places.get(address))
    if (place) returnTo(place, returning)
    else if (moved || !staysStill) scrollTo(0, 0)

    function note(): void {
      const top = place && !returning.signal.aborted ? place : scrollY
      places.set(key + address, top).set(address, top)
    }
    note()
    addEventListener('scroll', note)

    const pageTookFocus = document.activeElement?.matches('main input')
    if (moved && !pageTookFocus) document.querySelector('main')?.focus({ preventScroll: true })
    return () => {
      returning.abort()
      removeEventListener('scroll', note)
    }
  }, [location, type])
}
