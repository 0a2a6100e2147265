import { safeUrl } from '@casino/sdk'
import { useRef, useState } from 'react'
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router'
import { paths } from '../app/paths.js'

/** The Navigation API, which older browsers lack. */
const browser: Window & { navigation?: { canGoBack: boolean; back(): unknown } } = window

/** From here on, a browser drops an old entry for each new one, and the length tells nothing. */
const FULL_HISTORY = 50

/**
 * The way from a game to where the player came from. It leaves no game behind for Back to launch again.
 * A game's own pages add to the history, so a plain step back might only turn one of those.
 */
export function useWayOut(): { href: string; leave(): void } {
  const navigate = useNavigate()
  const { key, state } = useLocation()
  const from = safeUrl(state?.from, 'return')
  const href = from ?? paths.lobby
  const isNewest = useNavigationType() === NavigationType.Push
  const [length] = useState(history.length)
  const left = useRef<string>(undefined)

  function leave(): void {
    // A second tap, or a game that says it twice, would go back two pages.
    if (left.current === key) return
    left.current = key
    const isUntouched = isNewest && history.length === length && length < FULL_HISTORY
    if (from && browser.navigation?.canGoBack) browser.navigation.back()
    else if (from && isUntouched) navigate(-1)
    else navigate(href, { replace: true, state: { returns: true } })
  }
  return { href, leave }
}
